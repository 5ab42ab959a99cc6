// Adds the controls to one player. It touches nothing outside `root`, and uses no ids.
function (root, { frames, opening, labels }) {
  const image = root.querySelector("img");
  const caption = root.querySelector(".shark-caption");
  const controls = root.querySelector(".shark-controls");
  let current = opening;
  let timer = null;

  function add(tag, label, properties, style = "") {
    const control = Object.assign(document.createElement(tag), { title: label }, properties);
    control.setAttribute("aria-label", label);
    control.style.cssText = "font:inherit;color:inherit;" + style;
    return controls.appendChild(control);
  }
  const framed = "background:none;border:1px solid #888;border-radius:4px;padding:4px 10px;";
  const button = (label, textContent, onclick) =>
    add("button", label, { textContent, onclick }, framed + "cursor:pointer;min-width:4.2em");

  controls.replaceChildren();
  controls.style.cssText = "display:flex;flex-wrap:wrap;gap:6px;align-items:center;margin:6px 0";
  controls.style.maxWidth = Math.max(image.getAttribute("width"), 560) + "px";
  button(labels.stepBack, labels.back, () => jump(current - 1));
  const toggle = button(labels.playOrPause, labels.play, playOrPause);
  button(labels.stepForward, labels.next, () => jump(current + 1));
  const range = { type: "range", min: 0, max: frames.length - 1 };
  const slider = add("input", labels.frame, range, "flex:1");
  slider.oninput = () => jump(Number(slider.value));
  const speed = add("select", labels.speed, {}, framed + "background:var(--jp-layout-color1,#fff)");
  for (const times of [0.5, 1, 2, 4, 8]) speed.add(new Option(times + "×", times, false, times == 1));
  speed.onchange = () => root.focus({ preventScroll: true });

  // The picture shrinks until all fits a low window. The tallest caption's room is always kept.
  root.style.cssText += "display:flex;flex-direction:column;max-height:max(100vh - 125px,400px)";
  image.style.cssText += "min-height:0;margin:0;object-fit:contain;object-position:left top;";
  image.style.alignSelf = "start";
  const height = (text) => 1000 * text.split("\n").length + text.length;
  const room = caption.cloneNode();
  room.className = "";
  room.textContent = frames.map((frame) => frame[1]).sort((a, b) => height(b) - height(a))[0];
  room.style.visibility = "hidden";
  room.style.gridArea = caption.style.gridArea = "1 / 1";
  caption.parentElement.style.display = "grid";
  caption.after(room);

  function show(index) {
    slider.value = current = Math.max(0, Math.min(index, frames.length - 1));
    [image.src, caption.textContent] = frames[current];
    image.alt = caption.textContent;
  }
  function pause() {
    timer = clearTimeout(timer);
    toggle.textContent = labels.play;
  }
  function jump(index) {
    pause();
    show(index);
  }
  function playFrom(index) {
    show(index);
    if (current == frames.length - 1 || !root.isConnected) return pause();
    toggle.textContent = labels.pause;
    timer = setTimeout(() => playFrom(current + 1), 800 / speed.value);
  }
  function playOrPause() {
    timer ? pause() : playFrom(current == frames.length - 1 ? 0 : current);
  }

  // Keys work while the player has the focus. JupyterLab gets every key that we do not use.
  const keys = {
    ArrowLeft: () => jump(current - 1),
    ArrowRight: () => jump(current + 1),
    Home: () => jump(0),
    End: () => jump(frames.length - 1),
    " ": playOrPause,
  };
  root.tabIndex = 0;
  root.addEventListener("click", (event) => {
    if (event.target != speed && !speed.contains(event.target)) root.focus({ preventScroll: true });
  });
  root.addEventListener("keydown", (event) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (modified) return;
    const own = event.key == " " || (event.target == speed && /Up|Down|Enter/.test(event.key));
    if (own && event.target.matches("button, select")) return event.stopPropagation();
    if (!keys[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]();
  });
  show(current);
}
