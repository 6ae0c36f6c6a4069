// A participant's way through a study: consent, the conversation, the questionnaire.

import { call } from "./api.js";
import { byId, html } from "./dom.js";
import { notice } from "./talk.js";

/** A study file's lines are wrapped by hand; only an empty line is meant as a break. */
const paragraph = (text) => html("p", {}, text.trim().replace(/(?<!\n)\n(?![\n*-])/g, " "));

export async function takePart(talk, { words, voice }, resumed) {
  const briefing = await call("GET", "study");
  let reminder;

  const button = (word, action, kind = "") => {
    const element = html("button", { class: kind, type: "button" }, words[word]);
    element.onclick = async () => {
      element.disabled = true; // a second tap must not enrol a second participant
      notice("");
      await Promise.resolve(action()).catch((error) => talk.fail(error));
      element.disabled = false;
    };
    return element;
  };

  function sheet(word, ...parts) {
    const heading = html("h2", { tabindex: -1 }, words[word]);
    talk.close();
    byId("finish").hidden = true;
    byId("sheet").replaceChildren(heading, ...parts);
    byId("sheet").hidden = false;
    heading.focus();
  }

  function converse(history) {
    reminder = words.participant.replace("{number}", history.participant);
    sessionStorage.study = history.id;
    byId("sheet").replaceChildren(paragraph(`${reminder} ${briefing.instructions}`));
    byId("sheet").hidden = byId("finish").hidden = false;
    talk.begin(history);
    byId("text").focus();
  }

  async function enrol(mode) {
    converse(await call("POST", "study/participants", { consent: true, mode }));
    if (mode === "voice") {
      byId("talk").focus();
      await talk.listen();
    }
  }

  function ask() {
    const farewell = talk.turns.at(-1).over ? [paragraph(talk.turns.at(-1).record.system.text)] : [];
    const form = html("form", {}, ...Object.entries(briefing.questionnaire).map(scale));
    const submit = button("submit", async () => {
      const ratings = [...new FormData(form)].map(([name, rating]) => [name, Number(rating)]);
      await call("PUT", `study/answers/${talk.id}`, Object.fromEntries(ratings));
      sessionStorage.removeItem("study"); // the next person at this screen starts afresh
      sheet("thanks", paragraph(reminder), button("withdraw", withdraw, "outline"));
    });
    sheet("questions", ...farewell, paragraph(words.optional), form, submit);
  }

  async function withdraw() {
    if (!confirm(words.withdrawSure)) return;
    await call("DELETE", `conversations/${talk.id}`);
    sheet("withdrawn");
  }

  byId("finish").onclick = ask;
  talk.addEventListener("over", ask);
  talk.addEventListener("expired", () => notice(words.ended));
  if (resumed) return converse(resumed);
  sheet(
    "consent",
    paragraph(briefing.consent),
    ...(voice ? [button("byVoice", () => enrol("voice"))] : []),
    button("byKeyboard", () => enrol("keyboard")),
    button("decline", () => sheet("declined"), "outline"),
  );
}

function scale([name, { text, points, low, high }]) {
  const choices = Array.from({ length: points }, (_, index) => {
    const end = { 0: ` (${low})`, [points - 1]: ` (${high})` }[index] ?? "";
    return html("label", {}, html("input", { type: "radio", name, value: index + 1 }), `${index + 1}${end}`);
  });
  return html("fieldset", {}, html("legend", {}, text), ...choices);
}
