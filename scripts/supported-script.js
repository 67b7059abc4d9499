// An ESLint rule against script that a supported browser lacks, unless its file asks `'name' in owner`. Unlike the
// published ones that run on Node 20, it goes by types, so it knows any element's `showPopover`, and it reads templates.
import { check, meta } from './compat-data.js';

/** @import ts from 'typescript' */

/** Where MDN files a global, or a member of one. @param {string} name @returns {string[]} */
const pathsOf = (name) => [`api.${name}`, `javascript.builtins.${name}`, `javascript.builtins.Intl.${name}`];

/** A type, and all that it may be or inherits from. @param {ts.Type} type @returns {ts.Type[]} */
function lineageOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineageOf);
  const generic = /** @type {ts.TypeReference} */ (type).target ?? type;
  return [type, ...(generic.getBaseTypes() ?? []).flatMap(lineageOf)];
}

/** MDN's name for one of TypeScript's types. @param {ts.Symbol} symbol @returns {string} */
const nameOf = ({ name }) =>
  name.replace(/^Readonly|Constructor$/, '').replace(/^\w+\d\w*Array$/, 'TypedArray');

/** @type {import('eslint').Rule.RuleModule} */
export default {
  meta,
  create(context) {
    /** @type {{ program: ts.Program, getTypeAtLocation(node: object): ts.Type, getSymbolAtLocation(node: object): ts.Symbol | undefined }} */
    const services = context.sourceCode.parserServices;
    const { program } = services;

    /** @param {ts.Symbol | undefined} symbol @returns {symbol is ts.Symbol} */
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile())) ?? false;

    /** @param {string} name @returns {boolean} */
    const isGuarded = (name) => context.sourceCode.text.includes(`'${name}' in `);

    /** @param {import('estree').Node} object @param {import('estree').Node} member */
    function checkMember(object, member) {
      if (member.type !== 'Identifier' || isGuarded(member.name)) return;
      const type = program
        .getTypeChecker()
        .getApparentType(services.getTypeAtLocation(object).getNonNullableType());
      const owners = [services.getSymbolAtLocation(object), ...lineageOf(type).map(({ symbol }) => symbol)];
      const names = owners.filter(isBuiltIn).map((owner) => `${nameOf(owner)}.${member.name}`);
      check(context, member, names.flatMap((name) => [name, `${name}_static`]).flatMap(pathsOf));
    }

    return {
      MemberExpression(node) {
        if (!node.computed) checkMember(node.object, node.property);
      },
      ObjectPattern(node) {
        for (const part of node.properties) if (part.type === 'Property') checkMember(node, part.key);
      },
      Program(node) {
        const globals = context.sourceCode.getScope(node);
        const references = [...globals.through, ...globals.variables.flatMap(({ references }) => references)];
        const values = references.filter((use) => 'isValueReference' in use && use.isValueReference);
        for (const { identifier } of values) {
          const { name } = identifier;
          if (!isGuarded(name)) check(context, identifier, [...pathsOf(name), `api.Window.${name}`]);
        }
      },
      TaggedTemplateExpression(node) {
        const markup = node.quasi.quasis.map(({ value }) => value.raw).join('""');
        for (const [, tag, attributes = ''] of markup.replace(/"[^"]*"/g, '').matchAll(/<([\w-]+)([^>]*)/g)) {
          check(context, node, [`html.elements.${tag}`]);
          for (const [, sign, name] of attributes.matchAll(/(@?)([\w-]+)/g)) {
            const events = [`api.HTMLElement.${name}_event`, `api.Element.${name}_event`];
            const plain = [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`];
            check(context, node, sign ? events : plain);
          }
        }
      },
    };
  },
};
