// A course platform's SCORM 1.2 API, with the habits of Moodle 4.5 or of Open edX.
// What its "server" holds is in the window's name, and so outlasts a reload.
/* exported startPlatform */

function startPlatform(kind, given) {
  const server = JSON.parse(window.name || JSON.stringify(given));
  const platform = { server, failures: 0, finishes: true, startsAgain: true };
  const keep = (values) => (window.name = JSON.stringify(Object.assign(server, values)));

  // Moodle sends what differs from what it last tried to send, whether or not that arrived.
  const lastTried = { "cmi.core.lesson_status": "not attempted", ...server };
  let values = {};
  let running = false;
  function store() {
    const changed = Object.entries(values).filter(([name, value]) => value !== (lastTried[name] ?? ""));
    Object.assign(lastTried, values);
    if (platform.failures-- > 0) return "false";
    keep(Object.fromEntries(changed));
    return "true";
  }
  const moodle = {
    LMSInitialize() {
      values = { ...lastTried };
      return running || !platform.startsAgain ? "false" : String((running = true));
    },
    LMSGetValue: (name) => (running ? values[name] ?? "" : ""),
    LMSSetValue(name, value) {
      if (running) values[name] = name.endsWith("raw") ? Number(value) : value;
      return String(running);
    },
    LMSCommit: () => (running ? store() : "false"),
    LMSFinish() {
      running &&= !platform.finishes;
      return store();
    },
  };

  // Open edX stores each value at once, and gives neither the score nor the status back.
  const edx = {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => (/score|status/.test(name) ? "" : server[name] ?? ""),
    LMSSetValue: (name, value) => String(Boolean(keep({ [name]: value }))),
    LMSCommit: () => "true",
    LMSFinish: () => "true",
  };
  Object.assign(window, { platform, API: { moodle, edx }[kind] });
}
