// The members that a walk reads of every node. Called directly, they take a quarter less time than a lookup among so
// many kinds of element, and no field of a form can hide them.

function getterOf<Owner, Name extends keyof Owner>(prototype: Owner, name: Name): (owner: Owner) => Owner[Name] {
  const { get } = Object.getOwnPropertyDescriptor(prototype, name) as { get(): Owner[Name] };
  return Function.prototype.call.bind(get);
}

export const parentNodeOf = getterOf(Node.prototype, "parentNode");
export const firstChildOf = getterOf(Node.prototype, "firstChild");
export const nextSiblingOf = getterOf(Node.prototype, "nextSibling");
export const tagOf = getterOf(Element.prototype, "localName");
export const openRootOf = getterOf(Element.prototype, "shadowRoot");
