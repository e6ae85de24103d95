// Mounts each player of a larger page, in that page's language and the system's theme.
import { dataIn } from "./script/markup.js";
import { mountPlayer } from "./script/player.js";

const html = document.documentElement;
const systemIsDark = matchMedia("screen and (prefers-color-scheme: dark)");
html.classList.toggle("dark", systemIsDark.matches);

const roots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".byeol-embedded")]);
const players = roots.map((root, at) => {
  root.id = `player-${at + 1}`;
  return mountPlayer(root, dataIn(root), { language: html.lang });
});

systemIsDark.addEventListener("change", () => {
  html.classList.toggle("dark", systemIsDark.matches);
  players.forEach((player) => player.repaint());
});
