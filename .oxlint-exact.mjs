// The linter has no rule of its own against an operator.
const noExponent = {
  create: (context) => ({
    '[operator="**"], [operator="**="]': (node) =>
      context.report({ node, message: 'Powers differ between engines. Multiply instead.' }),
  }),
};

export default { meta: { name: 'exact' }, rules: { 'no-exponent': noExponent } };
