"""A picture as HTML, for a notebook or as a file of its own."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape

# A trusted notebook runs this script when the image loads, and an untrusted one strips it. It
# replaces the image with the same SVG inline, because browsers may freeze an animation inside an
# <img>, and scripts cannot control it there.
#
# The slider follows the animation only while it is in view, so a closed output leaves no timer.
# The arrow keys work anywhere on a saved page, and in a notebook once the player has the focus.
_PLAYER = """
const markup = atob(this.src.split(',')[1]);
const svg = new DOMParser().parseFromString(markup, 'image/svg+xml').documentElement;
const beat = Number(svg.dataset.beat), last = svg.dataset.boards - 1;
const seconds = parseFloat(svg.querySelector('animate').getAttribute('dur'));
const shown = () => Math.min(last, Math.floor(svg.getCurrentTime() % seconds / beat));
const stopAt = board => {
  svg.pauseAnimations();
  svg.setCurrentTime(((board + last + 1) % (last + 1) + 0.7) * beat);
  toggle.textContent = 'Play';
  slider.value = shown();
};
const button = (textContent, onclick) => {
  const made = Object.assign(document.createElement('button'), {textContent, onclick});
  made.style.cssText = 'width: 5em; margin: 4px 4px 0 0';
  return made;
};
const toggle = button('Pause', () => {
  if (!svg.animationsPaused()) return stopAt(shown());
  svg.unpauseAnimations();
  toggle.textContent = 'Pause';
});
const back = button('Back', () => stopAt(shown() - 1));
const next = button('Next', () => stopAt(shown() + 1));
const slider = Object.assign(document.createElement('input'), {type: 'range', max: last, value: 0});
slider.setAttribute('aria-label', 'Move');
slider.style.cssText = 'display: block; margin: 8px 0 0; max-width: 100%';
slider.style.width = svg.getAttribute('width') + 'px';
slider.oninput = () => stopAt(Number(slider.value));
let timer;
new IntersectionObserver(changes => {
  clearInterval(timer);
  if (changes.pop().isIntersecting) timer = setInterval(() => slider.value = shown(), 100);
}).observe(slider);
const player = Object.assign(document.createElement('div'), {tabIndex: 0});
const isWholePage = this.parentNode === document.body;
(isWholePage ? document : player).addEventListener('keydown', event => {
  const change = {ArrowLeft: -1, ArrowRight: 1}[event.key];
  if (!change || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  stopAt(shown() + change);
});
svg.style.cssText = 'display: block; max-width: 100%; height: auto';
player.append(svg, slider, back, toggle, next);
this.replaceWith(player);
"""

# Sizes are relative to the paper, so a page fits at any print scale. Each is an <svg> of its own,
# because Firefox leaves parts out of one that runs past a page.
_STYLE = """
body { margin: 0 auto; max-width: 1000px; background: white }
body > img { max-width: 100% }
body > svg { display: block; width: 100%; height: auto; break-inside: avoid }
body > svg:not(:last-of-type) { break-after: page }
@media print { body { max-width: none } body > svg { max-height: 99vh } }
"""


def as_document(pages: Sequence[str], title: str) -> str:
    viewport = '<meta name="viewport" content="width=device-width, initial-scale=1">'
    head = f'<meta charset="utf-8">{viewport}<title>{escape(title)}</title><style>{_STYLE}</style>'
    return f"<!doctype html>\n<html><head>{head}</head><body>{''.join(pages)}</body></html>\n"


def as_html(svg: str, alt: str) -> str:
    """Wraps the SVG in an <img> with a data URL, since untrusted notebooks drop inline SVG."""
    url = "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()
    is_animated = " data-beat=" in svg.partition(">")[0]
    player = f' onload="{escape(" ".join(_PLAYER.split()))}"' if is_animated else ""
    return f'<img src="{url}" alt="{escape(alt)}"{player}>'
