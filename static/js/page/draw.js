// Makes the elements that Python describes as [tag, attributes, ...children], strings being text.
// Every call from Python into the browser has its price, so a whole picture crosses as one.
/* exported draw */
"use strict";

function makeNode(description, namespace) {
  if (typeof description === "string") return description;
  const [tag, { style, ...attributes }, ...children] = description;
  if (tag === "svg") namespace = "http://www.w3.org/2000/svg";
  const element = document.createElementNS(namespace, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  if (style) element.style.cssText = style; // a strict policy forbids the attribute
  element.append(...children.map((child) => makeNode(child, namespace)));
  return element;
}

/** Call a holder's `append` or `replaceChildren` with elements described in JSON. */
function draw(holder, method, json) {
  holder[method](...JSON.parse(json).map((description) => makeNode(description, holder.namespaceURI)));
}
