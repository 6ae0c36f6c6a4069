import { call } from "./api.js";
import { byId } from "./dom.js";
import { inspect, modules } from "./inspector.js";
import { takePart } from "./study.js";
import { notice, Talk } from "./talk.js";

const about = await call("GET", "about").catch((error) => {
  notice(byId("notice").dataset.unreachable);
  throw error;
});
const link = new URLSearchParams(location.search);
document.title = byId("title").textContent = about.domain;
const talk = new Talk(about);

/** The conversation that this tab had before it was reloaded, if the server still has it. */
async function resume(id) {
  try {
    return id && (await call("GET", `conversations/${id}`));
  } catch (error) {
    if (error.status !== 404) throw error;
  }
}

async function start(message = "") {
  const options = { caller: link.get("caller"), inspect: true, modules: modules() };
  const history = await call("POST", "conversations", options);
  sessionStorage.conversation = history.id;
  talk.begin(history);
  notice(message);
}

async function converse() {
  const resumed = await resume(sessionStorage.conversation);
  inspect(talk, about, resumed?.modules);
  byId("restart").hidden = false;
  byId("restart").onclick = () => start().catch(report);
  talk.addEventListener("expired", () => start(about.words.expired).catch(report));
  if (resumed) talk.begin(resumed);
  else await start();
}

const report = (error) => talk.fail(error);
if (link.has("study")) {
  resume(sessionStorage.study).then((resumed) => takePart(talk, about, resumed)).catch(report);
} else {
  converse().catch(report);
}
