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
const caller = link.get("caller"); // such a link is a resident's, who has no use for the inspector
const KEPT_AS = `conversation${caller ?? ""}`;
const RETRY_EVERY_MS = 10_000;
const talk = new Talk(about);
let startedAfresh = -Infinity;

/** The conversation that this tab had before it was reloaded, if the server still has it. */
async function resume(id) {
  try {
    return id && (await call("GET", `conversations/${id}`));
  } catch (error) {
    if (error.status !== 404) throw error;
  }
}

async function start() {
  const options = caller ? { caller } : { inspect: true, modules: modules() };
  const history = await call("POST", "conversations", options);
  sessionStorage[KEPT_AS] = history.id;
  talk.begin(history);
  notice("");
}

/** What the user was saying goes to a new conversation, since it may be a cry for help. */
async function startAfresh(retry) {
  const again = performance.now() - startedAfresh < RETRY_EVERY_MS; // it must not go round for ever
  startedAfresh = performance.now();
  await start();
  if (!again) await retry?.();
  if (!byId("notice").textContent) notice(about.words.expired);
}

async function converse() {
  const resumed = await resume(sessionStorage[KEPT_AS]);
  if (!caller) inspect(talk, about, resumed?.modules);
  byId("restart").hidden = false;
  byId("restart").onclick = () => start().catch(report);
  talk.addEventListener("expired", ({ detail }) => startAfresh(detail).catch(report));
  if (resumed) talk.begin(resumed);
  else await start();
}

const report = (error) => talk.fail(error);
if (link.has("study")) {
  resume(sessionStorage.study).then((resumed) => takePart(talk, about, resumed)).catch(report);
} else {
  converse().catch(report);
}
