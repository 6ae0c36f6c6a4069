// For designers and researchers: what each turn was taken to mean, and how it was answered.

import { call } from "./api.js";
import { byId, html } from "./dom.js";
import { LEVELS, plot } from "./plot.js";

const NOTHING = "–";

export function inspect(talk, about, chosenModules) {
  let chosen = 0;
  const show = (index) => {
    chosen = index;
    byId("earlier").disabled = chosen === 0;
    byId("later").disabled = chosen === talk.turns.length - 1;
    byId("plots").replaceChildren(...Object.keys(LEVELS).map((name) => plot(name, talk.turns, chosen)));
    showTurn(talk.turns[chosen]);
  };
  talk.addEventListener("change", () => show(talk.turns.length - 1));
  byId("earlier").onclick = () => show(chosen - 1);
  byId("later").onclick = () => show(chosen + 1);
  byId("save").onclick = () => save(talk, about.domain).catch((error) => talk.fail(error));
  byId("inspect").onclick = () => reveal(byId("inspector").hidden);
  byId("back").onclick = () => {
    reveal(false);
    byId("inspect").focus();
  };
  byId("inspect").hidden = false;
  reveal(sessionStorage.inspecting === "true");

  for (const name of about.modules) {
    const box = html("input", { type: "checkbox", name });
    box.checked = chosenModules?.includes(name) ?? true;
    box.onchange = () =>
      switchModules(talk).catch((error) => {
        box.checked = !box.checked;
        talk.fail(error);
      });
    byId("modules").append(html("label", {}, box, name));
  }
}

export const modules = () => [...byId("modules").querySelectorAll(":checked")].map((box) => box.name);

function reveal(open) {
  byId("inspector").hidden = !open;
  byId("inspect").ariaExpanded = sessionStorage.inspecting = open;
  if (open) byId("inspector").scrollIntoView({ block: "nearest" });
}

/** A call keeps the modules that it began with, so it is put down and taken up again. */
async function switchModules(talk) {
  const calling = talk.calling;
  talk.hangUp();
  await call("PUT", `conversations/${talk.id}/modules`, { modules: modules() });
  if (calling) await talk.listen();
}

async function save(talk, domain) {
  const script = await call("GET", `conversations/${talk.id}/script`);
  const href = URL.createObjectURL(new Blob([script], { type: "application/yaml" }));
  html("a", { href, download: `${domain}-script.yml` }).click();
}

function showTurn({ number, record: { user, system, slots, timings_ms }, styles }) {
  const chips = (speaker, names) => names.map((name) => html("span", { class: `chip ${speaker}` }, name));
  const meaning = [user?.intent ?? "no intent", user?.answer].filter(Boolean).join(", ");
  byId("turn-title").textContent = number ? `Turn ${number}` : "The opening";
  list("facts", {
    Understood: user ? [`${meaning} (${Math.round(100 * user.confidence)}% sure)`] : [],
    Acts: [...chips("user", [...(user?.acts ?? []), ...(user?.strategies ?? [])]), ...chips("system", system.acts)],
    Slots: chips("", Object.entries(slots).map(([name, value]) => `${name}: ${value}`)),
    Repairs: chips("system", system.repairs),
    Style: [html("b", {}, styleName(system.style)), system.why && `: ${system.why}`],
  });
  bars("timings", timings_ms, Math.max(30, ...Object.values(timings_ms)), 0);
  bars("features", user?.features ?? {}, 1, 2);

  const seen = new Set([system.text]);
  const others = styles.filter(({ text }) => !seen.has(text) && seen.add(text));
  list("styles", Object.fromEntries(others.map(({ style, text }) => [styleName(style), [text]])));
}

const styleName = (style) =>
  Object.entries(LEVELS).map(([dimension, names]) => names[style[dimension] - 1]).join(", ");

function list(id, rows) {
  const entries = Object.keys(rows).length ? Object.entries(rows) : [["None", [""]]];
  const pairs = entries.flatMap(([term, parts]) => [
    html("dt", {}, term),
    html("dd", {}, ...(parts.length ? parts : [NOTHING])),
  ]);
  byId(id).replaceChildren(...pairs);
}

function bars(id, values, most, decimals) {
  const rows = Object.entries(values).map(([name, value]) => {
    const bar = html("i");
    bar.style.width = `${100 * Math.min(1, Math.max(0, value / most))}%`;
    return [name.replaceAll("_", " "), [bar, value.toFixed(decimals)]];
  });
  list(id, Object.fromEntries(rows));
}
