// Makes elements. A string among the children is always text, never markup.

import { words } from "./words/index.ts";

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

export function button(label: string, onPress: () => void, look: "plain" | "primary" = "plain"): HTMLButtonElement {
  const made = element("button", { type: "button", class: `button ${look}` }, label);
  made.addEventListener("click", onPress);
  return made;
}

export function closeButton(onPress: () => void): HTMLButtonElement {
  const made = button("×", onPress);
  made.classList.add("close");
  made.setAttribute("aria-label", words().close);
  return made;
}

export function buttonRow(...buttons: HTMLElement[]): HTMLElement {
  return element("div", { class: "buttons" }, ...buttons);
}

/** One of the elements of `static/page.html`. */
export function part(id: "stage" | "notices" | "splash" | "splash-body" | "contents", page = document): HTMLElement {
  const found = page.getElementById(id);
  if (!found) {
    throw new Error(`the page has no #${id}`);
  }
  return found;
}
