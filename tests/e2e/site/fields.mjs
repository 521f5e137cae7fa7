// Builds the fields that need a script, and lets a test select and read text in any of them.

import { createEmptyHistoryState, registerHistory } from "@lexical/history";
import { registerRichText } from "@lexical/rich-text";
import { $createParagraphNode, $createTextNode, $getRoot, createEditor } from "lexical";
import { createElement, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

const byId = (id) => document.getElementById(id);

const react = {};
function Controlled() {
  [react.value, react.set] = useState("");
  return createElement("input", { value: react.value, onChange: (event) => react.set(event.target.value) });
}
flushSync(() => createRoot(byId("react")).render(createElement(Controlled)));

const lexical = createEditor({ onError: reportError });
lexical.setRootElement(byId("lexical"));
registerRichText(lexical);
registerHistory(lexical, createEmptyHistoryState(), 0);

function inShadow(id, mode, html) {
  const root = byId(id).attachShadow({ mode });
  root.innerHTML = html;
  return root.firstChild;
}
const FIELD = '<input style="padding: 0; font: inherit">';
const special = {
  open: inShadow("open", "open", FIELD),
  closed: inShadow("closed", "closed", '<div contenteditable="true"></div>'),
  "shadow-text": inShadow("shadow-text", "open", "<span></span>"),
  react: byId("react").firstChild,
};
const elementOf = (id) => (id === "frame" ? byId(id).contentDocument.body.firstChild : (special[id] ?? byId(id)));

function write(id, text) {
  const element = elementOf(id);
  const paragraph = () => $createParagraphNode().append($createTextNode(text));
  if (id === "react") flushSync(() => react.set(text));
  else if (id === "lexical") lexical.update(() => $getRoot().clear().append(paragraph()), { discrete: true });
  else element["value" in element ? "value" : "textContent"] = text;
}

function positionOf(element, offset) {
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let left = offset;
  while (walker.nextNode() && left > walker.currentNode.length) left -= walker.currentNode.length;
  return [walker.currentNode, left];
}

/** Selects part of a field's text, and gives a point of the page inside the selection. */
window.select = (id, text, start, end) => {
  if (text !== null) write(id, text);
  const element = elementOf(id);
  if (id === "frame") byId(id).contentWindow.focus();
  element.focus();
  if (element.type === "email") element.select();
  else if ("value" in element) element.setSelectionRange(start, end);
  else
    element.ownerDocument.getSelection().setBaseAndExtent(...positionOf(element, start), ...positionOf(element, end));
  const { left, top } = byId(id).getBoundingClientRect();
  return { x: left + 9.6 * (start + 1), y: top + 10 };
};

/** What the field holds. For React and Lexical, that is the application's own state. */
window.read = (id) => {
  if (id === "react") return react.value;
  if (id === "lexical") return lexical.read(() => $getRoot().getTextContent());
  return elementOf(id).value ?? elementOf(id).textContent;
};
