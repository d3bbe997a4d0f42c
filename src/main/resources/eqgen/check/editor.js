"use strict";
const form = document.querySelector("form");
const part = (id) => document.getElementById(id);
const result = part("result");
const typed = () => Object.fromEntries(new FormData(form));

// What the command line gave is part of the key, so that other inputs are not hidden by old work.
const storageKey = "eqgen check " + [...JSON.stringify(typed())].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);

// Each tab keeps its own work. A new one starts from what was typed last in any.
function restore() {
  const saved = JSON.parse(sessionStorage.getItem(storageKey) ?? localStorage.getItem(storageKey));
  for (const field of saved ? form.querySelectorAll("[name]") : []) {
    if (field.type === "checkbox") {
      field.checked = field.name in saved;
    } else {
      field.value = saved[field.name] ?? "";
    }
  }
}

// The server knows each check by an id, so that one tab cannot stop another's, and keeps the last few results.
let running = null;
let checkedInputs = null;

function changed() {
  const inputs = JSON.stringify(typed());
  const stale = result.hasChildNodes() && inputs !== checkedInputs;
  result.classList.toggle("stale", stale);
  part("stale").hidden = !stale;
  sessionStorage.setItem(storageKey, inputs);
  localStorage.setItem(storageKey, inputs);
}

restore();
sessionStorage.setItem(storageKey, JSON.stringify(typed()));
const editors = {};
for (const area of form.querySelectorAll("textarea")) {
  const editor = CodeMirror.fromTextArea(area, {
    mode: area.id === "constants" ? null : "text/x-sql",
    lineNumbers: true,
    lineWrapping: true,
    screenReaderLabel: area.labels[0].firstChild.textContent,
    // Tab moves on to the next field, as it does in any form.
    extraKeys: { Tab: false, "Shift-Tab": false },
  });
  editor.on("change", () => {
    editor.save();
    changed();
  });
  area.labels[0].addEventListener("click", () => editor.focus());
  editors[area.id] = editor;
}
form.addEventListener("change", changed);

function complain(input, message) {
  const editor = editors[input];
  part(`${editor ? input : "settings"}-error`).textContent = message;
  if (editor) {
    editor.getWrapperElement().classList.toggle("invalid", message !== "");
    editor.eachLine((line) => void editor.removeLineClass(line, "background", "faulty"));
    const line = message.match(/^line (\d+)/);
    if (line) {
      editor.addLineClass(line[1] - 1, "background", "faulty");
      editor.setCursor(line[1] - 1);
    }
  }
}

function show(reply, inputs) {
  // The server has escaped every value in it.
  result.innerHTML = reply.html;
  checkedInputs = inputs;
  URL.revokeObjectURL(part("save").href);
  part("save").href = URL.createObjectURL(new Blob([reply.page], { type: "text/html" }));
  part("save").hidden = false;
  changed();
}

async function restoreResult() {
  const last = JSON.parse(sessionStorage.getItem(storageKey + " result"));
  const response = last && (await fetch(`result?${last.id}`));
  const reply = response?.ok && (await response.json());
  if (reply && running === null) {
    show(reply, last.inputs);
  }
}

restoreResult();

async function check() {
  const inputs = JSON.stringify(typed());
  const response = await fetch(`check?${running}`, { method: "POST", headers: { "Content-Type": "application/json" }, body: inputs });
  if (!response.ok) {
    complain("settings", await response.text());
    return;
  }
  const reply = await response.json();
  if (reply.input) {
    complain(reply.input, reply.message);
    editors[reply.input]?.focus();
    return;
  }
  sessionStorage.setItem(storageKey + " result", JSON.stringify({ id: running, inputs }));
  show(reply, inputs);
  result.focus({ preventScroll: true });
  result.firstElementChild.scrollIntoView({ block: "center" });
}

async function showProgress() {
  const cases = await fetch(`progress?${running}`).then((response) => response.text(), () => "");
  if (part("check").disabled) {
    part("progress").textContent = cases.trim() === "waiting" ? "waiting for another tab's check" : `case ${cases.trim()} of ${part("cases").value || 1000}`;
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  for (const input of [...Object.keys(editors), "settings"]) {
    complain(input, "");
  }
  running = crypto.randomUUID();
  sessionStorage.removeItem(storageKey + " result");
  result.replaceChildren();
  part("save").hidden = part("stale").hidden = true;
  part("check").disabled = true;
  part("stop").hidden = false;
  const watch = setInterval(showProgress, 400);
  try {
    await check();
  } catch {
    complain("settings", "The server does not answer. Is eqgen still running?");
  } finally {
    clearInterval(watch);
    part("progress").textContent = "";
    part("check").disabled = false;
    part("stop").hidden = true;
  }
});

part("stop").addEventListener("click", () => fetch(`stop?${running}`, { method: "POST" }));
addEventListener("pagehide", () => part("check").disabled && fetch(`stop?${running}`, { method: "POST", keepalive: true }));

result.addEventListener("click", (event) => {
  if (event.target.matches(".copy")) {
    getSelection().selectAllChildren(event.target.nextSibling);
    navigator.clipboard?.writeText(event.target.nextSibling.textContent).then(() => (event.target.textContent = "Copied"));
  }
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !part("check").disabled) {
    form.requestSubmit();
  }
});
