// The server's API. A link carries its token after the #, which is sent to nobody.

const ATTEMPTS = 4;
const linked = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
if (linked) {
  sessionStorage.token = linked;
  history.replaceState(null, "", location.pathname + location.search);
}
const token = sessionStorage.token;

export async function call(method, path, body, headers = {}) {
  const response = await fetch(path, {
    method,
    body: body && JSON.stringify(body),
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  const json = response.headers.get("content-type")?.includes("json");
  if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
  return json && response.status !== 204 ? response.json() : response.text();
}

/** A turn. Its key makes it safe to send again when a server has gone. */
export async function say(conversation, text) {
  const key = { "idempotency-key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (let attempt = 1; ; attempt++) {
    try {
      return await call("POST", `conversations/${conversation}/turns`, { text }, key);
    } catch (error) {
      if (error.status < 500 || attempt === ATTEMPTS) throw error;
      await new Promise((resume) => setTimeout(resume, 500 * attempt));
    }
  }
}

export function voiceSocket(conversation) {
  const url = new URL(`conversations/${conversation}/voice`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  if (token) url.searchParams.set("token", token);
  return Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
}
