import { parse, type AnyNode, type Function as FunctionNode, type Node, type Pattern } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';

const lineOf = (node: Node): number => node.loc!.start.line;

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((one) => namesIn(one.type === 'Property' ? one.value : one));
    default:
      return [];
  }
}

/** What a function is called where it is written, which a callback is not. */
function nameOf({ id }: FunctionNode, parent: AnyNode): string | undefined {
  let holder: AnyNode | null | undefined = id;
  if (parent.type === 'VariableDeclarator') holder ??= parent.id;
  if (parent.type === 'AssignmentExpression') holder ??= parent.left;
  if ('key' in parent) holder ??= parent.key;
  if (holder?.type === 'MemberExpression') holder = holder.property;
  return holder && 'name' in holder ? holder.name : undefined;
}

/**
 * Makes a script tell `$trace`, a `Recorder`, of its lines, calls and loops. `$call` is the call that a line belongs to:
 * being a variable, it is right in generators too. Throws the parser's `SyntaxError`.
 */
export function instrument(source: string): string {
  const script = new MagicString(source);
  const at = (node: Node): string => `$trace.at($call,${lineOf(node)})`;
  // The walk meets inner nodes first, so each wrapping goes around those before it.
  const wrap = ({ start, end }: Node, before: string, after = ''): void =>
    void script.prependRight(start, before).appendLeft(end, after);

  function markLines(statements: AnyNode[]): void {
    for (const one of statements) if (!('directive' in one)) wrap(one, `${at(one)};`);
  }

  function traceFunction(node: FunctionNode, name: string | undefined): void {
    if (node.expression) wrap(node.body, '{return $trace.result($call,(', '))}');
    const args = node.params.flatMap(namesIn).join();
    const enter = name ? `enter(${JSON.stringify(name)}` : `enterUnnamed(${node.start}`;
    wrap(
      node.body,
      `{const $call=$trace.${enter},${lineOf(node)},[${args}]);try`,
      'catch($error){throw $trace.fail($call,$error)}finally{$trace.leave($call)}}',
    );
  }

  const tree = parse(source, { ecmaVersion: 'latest', locations: true, preserveParens: true });
  if (source.startsWith('#!')) script.prepend('//');
  fullAncestor(tree, (node, _, ancestors) => {
    switch (node.type) {
      case 'Program':
      case 'BlockStatement':
        return markLines(node.body);
      case 'SwitchStatement':
        return markLines(node.cases.flatMap(({ consequent }) => consequent));
      case 'IfStatement':
        for (const branch of [node.consequent, node.alternate])
          if (branch) wrap(branch, `{${at(branch)};`, '}');
        return;
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
        return wrap(node.body, `{${at(node)};$trace.step();`, '}');
      case 'CallExpression':
      case 'NewExpression': {
        // An empty spread after the last argument runs once the calls among the arguments are over.
        const last = node.arguments.at(-1);
        if (last) script.appendLeft(last.end, `,...${at(node)}`);
        else if (node.end > node.callee.end) script.appendLeft(node.end - 1, `...${at(node)}`);
        return;
      }
      case 'ReturnStatement':
        if (node.argument) wrap(node.argument, ' $trace.result($call,(', '))');
        return;
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return traceFunction(node, nameOf(node, ancestors.at(-2)!));
      default:
    }
  });
  return script.toString();
}
