// Pages are built of nodes, never of markup, so that users' text stays text.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(node.style, value);
    else if (value !== false && value !== undefined) node.setAttribute(name, value === true ? "" : value);
  }
  return show(node, children);
}

/** Replaces a node's children. Lists are flattened, and false and undefined left out. */
export function show(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child !== undefined));
  return node;
}

function builders(create) {
  const builder = (tag) => (...parts) => {
    const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
    return fill(create(tag), attributes, parts);
  };
  return new Proxy({}, { get: (_, tag) => builder(tag) });
}

/** `html.a({ href }, "text")` makes an element. The attributes are optional. */
export const html = builders((tag) => document.createElement(tag));
export const svg = builders((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
