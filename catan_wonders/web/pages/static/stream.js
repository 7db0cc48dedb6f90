// The stream of what everyone sees. The page is live only while the host is heard, which is once a second.

const SILENCE_MS = 3000;
const RETRY_MS = 500;
const RETRY_TURNED_AWAY_MS = 2000; // a link that was renewed counts as a wrong guess

const stream = {
  source: null,
  heard: 0,
  retry: 0,
  version: "",
  changed: () => {}, // gets the parts, and whether they are the first of this connection
};
const isLive = () => root.dataset.link === "live" && Date.now() - stream.heard < SILENCE_MS;

function disconnect(why) {
  if (stream.source) stream.source.close();
  stream.source = null;
  clearTimeout(stream.retry);
  root.dataset.link = why;
}

function connect() {
  disconnect(root.dataset.link === "live" ? "connecting" : root.dataset.link);
  if (document.hidden) return; // a browser allows six connections to a host
  root.lang = reader.language;
  const source = (stream.source = new EventSource(address("events")));
  let isFirst = true;
  stream.heard = Date.now();
  source.addEventListener("ping", () => (stream.heard = Date.now()));
  source.onmessage = (event) => {
    const { version, parts } = JSON.parse(event.data);
    stream.heard = Date.now();
    stream.version = root.dataset.version = version;
    for (const name of Object.keys(parts)) showPart(name, parts[name]);
    if (isFirst) {
      root.dataset.link = "live";
      document.querySelector("main").classList.remove("empty");
    }
    stream.changed(parts, isFirst);
    isFirst = false;
  };
  source.onerror = () => {
    const isTurnedAway = source.readyState === EventSource.CLOSED;
    disconnect(isTurnedAway ? "turned-away" : "lost");
    stream.retry = setTimeout(connect, isTurnedAway ? RETRY_TURNED_AWAY_MS : RETRY_MS);
  };
}

function showPart(name, part) {
  if (name === "build") {
    if (part !== root.dataset.build) location.reload();
  } else if (name === "picture") {
    byId("picture").setAttribute("aria-label", part.title);
    showBoard(part.box);
    ground.wanted = part.ground;
    fetchGround();
  } else if (name === "description") byId(name).textContent = part;
  else if (name === "saved") byId("unsaved").hidden = part;
  else if (name === "clock") setClock(part);
  else if (name.startsWith("pieces-")) morph(pieceGroup(Number(name.slice(7))), part);
  else if (byId(name)) morph(byId(name), part);
}

function pieceGroup(index) {
  const pieces = byId("pieces");
  while (pieces.childNodes.length <= index) pieces.appendChild(document.createElementNS(pieces.namespaceURI, "g"));
  return pieces.childNodes[index];
}

const ground = { wanted: "", shown: "", isComing: false };

async function fetchGround() {
  const wanted = ground.wanted;
  if (ground.isComing || wanted === ground.shown) return;
  ground.isComing = true;
  try {
    byId("ground").innerHTML = await request(address("ground"));
    ground.shown = byId("ground").firstElementChild.getAttribute("data-key");
  } catch (error) {
    // The next look at the stream tries again.
  }
  ground.isComing = false;
  if (ground.wanted !== wanted) fetchGround();
}

// Fails with the status, or with 0 if no answer came.
function request(url, body) {
  return new Promise((resolve, reject) => {
    const asking = new XMLHttpRequest();
    asking.open(body ? "POST" : "GET", url);
    asking.timeout = 2 * SILENCE_MS;
    asking.onloadend = () => (asking.status === 200 ? resolve(asking.responseText) : reject(asking.status));
    asking.send(body && JSON.stringify(body));
  });
}

let clock = {};

function setClock(reading) {
  clock = Object.assign({ since: Date.now() }, reading);
  showClock();
}

function showClock() {
  const element = byId("clock");
  element.hidden = clock.seconds === undefined;
  if (element.hidden) return;
  const seconds = clock.seconds + (clock.is_paused ? 0 : Math.floor((Date.now() - clock.since) / 1000));
  const written = (n) => `${Math.floor(n / 60)}:${`0${n % 60}`.slice(-2)}`;
  const text = clock.limit ? `${written(seconds)} / ${written(clock.limit)}` : written(seconds);
  if (byId("time").textContent !== text) byId("time").textContent = text;
  element.classList.toggle("over", clock.limit > 0 && seconds >= clock.limit);
  element.classList.toggle("is-paused", clock.is_paused);
}

function listenToHost() {
  setInterval(() => {
    if (stream.source && Date.now() - stream.heard >= SILENCE_MS) {
      disconnect("lost");
      connect();
    } else if (isLive()) {
      showClock();
      fetchGround();
    }
  }, 250);
  // A phone ends a stream without a word when it is locked.
  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("pagehide", () => disconnect("connecting"));
  addEventListener("online", connect);
  addEventListener("offline", connect);
  onClick("data-language", (language) => {
    remember("language", (reader.language = language));
    connect();
  });
  onClick("data-map", (tool) => {
    if (tool === "zoom") return map.view ? showView(null) : zoomAround(currentView(), 2);
    reader.rotation = (reader.rotation + 1) % 6;
    remember(`${root.classList[0]} rotation`, String(reader.rotation));
    connect();
  });
  connect();
}
