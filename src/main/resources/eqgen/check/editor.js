"use strict";
const form = document.querySelector("form");
const button = form.querySelector("button");
const result = document.getElementById("result");

function complain(input, message) {
  document.getElementById(`${input}-error`).textContent = message;
  document.getElementById(input)?.setAttribute("aria-invalid", message !== "");
}

async function check() {
  const response = await fetch("check", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(Object.fromEntries(new FormData(form))),
  });
  if (!response.ok) {
    complain("settings", await response.text());
    return;
  }
  const reply = await response.json();
  if (reply.input) {
    complain(reply.input, reply.message);
    document.getElementById(reply.input).focus();
  } else {
    // The server has escaped every value in it.
    result.innerHTML = reply.html;
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  for (const input of ["schema", "left", "right", "constants", "settings"]) {
    complain(input, "");
  }
  result.replaceChildren();
  button.disabled = true;
  try {
    await check();
  } catch {
    complain("settings", "The server does not answer. Is eqgen check --serve still running?");
  } finally {
    button.disabled = false;
  }
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !button.disabled) {
    form.requestSubmit();
  }
});
