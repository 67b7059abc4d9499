// An ESLint rule against CSS that a supported browser lacks, unless an `@supports` around it names the feature.
// The rule that comes with @eslint/css goes by years, not by versions.
import { check, featureAt, meta } from './compat-data.js';

/** MDN files a function by itself, or under the type that it makes. */
const FUNCTION_FOLDERS = [
  'css.types',
  ...Object.keys(featureAt('css.types') ?? {}).map((type) => `css.types.${type}`),
];

/**
 * The parser takes nested rules in `@media`, but must be told that these hold them too. Their conditions stay text.
 * @type {{ parse: Record<string, (this: any, ...values: unknown[]) => unknown> }}
 */
const NESTING = {
  parse: {
    prelude() {
      return this.createSingleNodeList(this.Raw(this.consumeUntilLeftCurlyBracket, true));
    },
    block(...values) {
      return this.Block(...values);
    },
  },
};
export const customSyntax = { atrule: { container: NESTING, supports: NESTING } };

/** @type {import('@eslint/css').CSSRuleDefinition} */
export default {
  meta,
  create(context) {
    const { sourceCode } = context;

    /** @param {Parameters<typeof sourceCode.getAncestors>[0]} node @param {string} name @param {string[]} folders */
    function checkName(node, name, ...folders) {
      const isGuarded = sourceCode
        .getAncestors(node)
        .some(
          (rule) =>
            rule.type === 'Atrule' &&
            rule.name === 'supports' &&
            rule.prelude &&
            sourceCode.getText(rule.prelude).includes(name),
        );
      // A prefixed name is meant for one engine.
      if (!isGuarded && !name.startsWith('-'))
        check(
          context,
          node,
          folders.map((folder) => `${folder}.${name}`),
        );
    }

    return {
      Atrule: (node) => checkName(node, node.name, 'css.at-rules'),
      Feature: (node) => checkName(node, node.name, 'css.at-rules.media'),
      PseudoClassSelector: (node) => checkName(node, node.name, 'css.selectors'),
      PseudoElementSelector: (node) => checkName(node, node.name, 'css.selectors'),
      Dimension: (node) => checkName(node, node.unit, 'css.types.length'),
      Function: (node) => checkName(node, node.name, ...FUNCTION_FOLDERS),
      // Such as a custom property's value.
      Raw(node) {
        for (const [name] of node.value.matchAll(/[\w-]+(?=\()/g)) checkName(node, name, ...FUNCTION_FOLDERS);
      },
      Declaration(node) {
        const property = `css.properties.${node.property}`;
        checkName(node, node.property, 'css.properties');
        for (const part of node.value.type === 'Value' ? node.value.children : []) {
          if (part.type === 'Identifier') checkName(part, part.name, property);
          if (part.type === 'Operator' && part.value === '/') checkName(part, 'alt_text', property);
        }
      },
    };
  },
};
