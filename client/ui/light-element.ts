import { LitElement } from 'lit';

/**
 * An element without a shadow root. The site's button and form styles reach into it, and its own styles are a
 * `.css` file beside it, nested under its tag name.
 */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

export function emit(source: HTMLElement, name: string, detail?: unknown): void {
  source.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}
