// The screen as elements over the canvas: for screen readers, for Tab, and for typing with a real keyboard or method.

import type { Control, Description, Send } from "./messages.ts";

const UNSEEN: Partial<CSSStyleDeclaration> = {
  position: "absolute",
  width: "1px",
  height: "1px",
  overflow: "hidden",
  clipPath: "inset(50%)",
  whiteSpace: "pre",
};

const FIELD: Partial<CSSStyleDeclaration> = {
  boxSizing: "border-box",
  padding: "0 12px",
  border: "2px solid #e6cfa3",
  borderRadius: "10px",
  background: "white",
  color: "#40291a",
  outlineColor: "#2f6fde",
  font: "20px system-ui, sans-serif",
};

/** A click this soon after a finger or the mouse came up is theirs, and has been dealt with. */
const CLICK_AFTER_POINTER_MS = 600;

function unseen(stage: HTMLElement, role: string): HTMLElement {
  const element = document.createElement("div");
  element.setAttribute("role", role);
  Object.assign(element.style, UNSEEN);
  stage.append(element);
  return element;
}

function paragraph(text: string): HTMLElement {
  const element = document.createElement("p");
  element.textContent = text;
  return element;
}

function showLines(element: HTMLElement, lines: string[], before: string[]): void {
  if (lines.join("\n") !== before.join("\n")) {
    element.replaceChildren(...lines.map(paragraph));
  }
}

export class Elements {
  private readonly words: HTMLElement;
  private readonly status: HTMLElement;
  private readonly layer = document.createElement("div");
  private readonly board: HTMLElement;
  private readonly log: HTMLElement;
  private shown: Description = { controls: [], words: [], status: [], board: [], log: [], logStart: 0 };
  private byKey = new Map<string, HTMLElement>();
  private readonly widgets = new WeakMap<EventTarget, number>();
  private pointerUpAt = -Infinity;
  private isMovingFocus = false;

  constructor(
    private readonly stage: HTMLElement,
    private readonly send: Send,
  ) {
    stage.tabIndex = -1;
    stage.style.outline = "none";
    this.words = unseen(stage, "note");
    this.status = unseen(stage, "status");
    stage.append(this.layer);
    this.board = unseen(stage, "figure");
    this.log = unseen(stage, "log");
    stage.addEventListener("pointerup", (event) => (this.pointerUpAt = event.timeStamp));
    this.layer.addEventListener("focusin", (event) => {
      if (!this.isMovingFocus) {
        this.focusWidgetOf(event);
      }
    });
    this.layer.addEventListener("click", (event) => {
      const isByPointer = event.detail > 0 && event.timeStamp - this.pointerUpAt < CLICK_AFTER_POINTER_MS;
      if (!isByPointer && event.target instanceof HTMLButtonElement) {
        this.focusWidgetOf(event);
        send({ type: "keyDown", key: "Enter", shift: false, command: false, repeat: false });
      }
    });
    this.layer.addEventListener("input", (event) => {
      const widget = event.target === null ? undefined : this.widgets.get(event.target);
      if (widget !== undefined && event.target instanceof HTMLInputElement) {
        send({ type: "fillIn", widget, text: event.target.value });
      }
    });
  }

  /** `scale` is the canvas's pixels to one of the page's. */
  show(description: Description, scale: number): void {
    this.showControls(description.controls, scale);
    showLines(this.words, description.words, this.shown.words);
    showLines(this.status, description.status, this.shown.status);
    showLines(this.board, description.board, this.shown.board);
    this.showLog(description);
    this.shown = description;
  }

  private focusWidgetOf(event: Event): void {
    const widget = event.target === null ? undefined : this.widgets.get(event.target);
    if (widget !== undefined) {
      this.send({ type: "focus", widget });
    }
  }

  /** Only the lines that are added are read out. */
  private showLog({ log, logStart }: Description): void {
    const kept = this.shown.log.slice(Math.max(0, logStart - this.shown.logStart));
    const goesOn = logStart >= this.shown.logStart && kept.every((line, index) => line === log[index]);
    if (!goesOn) {
      this.log.replaceChildren(...log.map(paragraph));
      return;
    }
    this.log.append(...log.slice(kept.length).map(paragraph));
    while (this.log.childElementCount > log.length) {
      this.log.firstElementChild?.remove();
    }
  }

  private showControls(controls: Control[], scale: number): void {
    const hadFocus = this.stage.contains(document.activeElement) || document.activeElement === document.body;
    const before = this.byKey;
    this.byKey = new Map();
    let focused: HTMLElement | undefined;
    const fields = controls.filter((control) => control.role === "field");
    for (const control of controls) {
      const key =
        control.role === "field" ? `field ${String(fields.indexOf(control))}` : `${control.role} ${control.name}`;
      const element = before.get(key) ?? create(control);
      update(element, control, scale);
      this.widgets.set(element, control.widget);
      this.byKey.set(key, element);
      // A question's field takes the keys at once, so that an input method has somewhere to write.
      const isNewField = fields.length === 1 && control === fields[0] && !before.has(key);
      if (control.hasFocus || (isNewField && matchMedia("(hover: hover)").matches)) {
        focused = element;
      }
    }
    this.arrange(before);
    if (hadFocus) {
      this.moveFocus(focused);
    }
  }

  /** Leaves in place what can stay, since moving an element takes the focus from it. */
  private arrange(before: Map<string, HTMLElement>): void {
    for (const [key, element] of before) {
      if (!this.byKey.has(key)) {
        element.remove();
      }
    }
    let next = this.layer.firstElementChild;
    for (const element of this.byKey.values()) {
      if (element === next) {
        next = next.nextElementSibling;
      } else {
        this.layer.insertBefore(element, next);
      }
    }
  }

  private moveFocus(to: HTMLElement | undefined): void {
    const active = document.activeElement;
    const keepsIt = active instanceof HTMLInputElement && this.layer.contains(active);
    const wanted = to ?? (keepsIt ? active : this.stage);
    if (wanted !== active && (to !== undefined || this.layer.contains(active))) {
      this.isMovingFocus = true;
      wanted.focus({ preventScroll: true });
      this.isMovingFocus = false;
    }
  }
}

function create(control: Control): HTMLElement {
  if (control.role === "field") {
    const field = document.createElement("input");
    Object.assign(field.style, FIELD);
    // A keyboard that corrects an answer would give it away.
    field.autocomplete = "off";
    field.spellcheck = false;
    field.setAttribute("autocorrect", "off");
    field.dir = "auto";
    return field;
  }
  const button = document.createElement("button");
  button.type = "button";
  button.setAttribute("role", control.role);
  Object.assign(button.style, { opacity: "0", padding: "0", border: "0", cursor: "inherit" });
  return button;
}

function update(element: HTMLElement, control: Control, scale: number): void {
  const [left, top, width, height] = control.area.map((pixels) => `${String(pixels / scale)}px`);
  Object.assign(element.style, { position: "absolute", left, top, width, height, minWidth: "0", minHeight: "0" });
  element.dataset["name"] = control.name;
  element.setAttribute("aria-label", control.label);
  if (control.role === "switch") {
    element.setAttribute("aria-checked", String(control.isOn));
  } else if (control.role === "slider") {
    element.setAttribute("aria-valuenow", String(control.value));
    element.setAttribute("aria-valuemin", String(control.least));
    element.setAttribute("aria-valuemax", String(control.most));
  } else if (control.role === "field" && element instanceof HTMLInputElement) {
    element.placeholder = control.label;
    element.maxLength = control.mostCharacters;
    element.style.visibility = control.area[3] > 0 ? "visible" : "hidden";
    if (element.value !== control.text) {
      element.value = control.text;
    }
  }
}
