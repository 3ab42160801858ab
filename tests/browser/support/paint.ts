/**
 * Runs in the page. Without a GPU, painting is most of what a page costs. So only a test that looks
 * at the picture has it `painted`, and that unsmoothed. The app's own drawing code runs in full either way.
 */
export function sparePaint(painted) {
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    return name.includes('anisotropic') ? null : getExtension.call(this, name);
  };
  if (painted) return;
  // What is clear is still laid out, hit and named, but no pixel of it is made.
  const veil = new CSSStyleSheet();
  veil.replaceSync('html, dialog, [popover], ::backdrop { opacity: 0 !important }');
  document.adoptedStyleSheets = [veil];
  const draws = ['drawArrays', 'drawElements'].flatMap((name) => [name, `${name}Instanced`]);
  for (const name of [...draws, 'clear', 'texSubImage2D', 'generateMipmap']) gl[name] = () => {};
  // None of these can throw.
  for (const name of ['stroke', 'fill', 'fillRect', 'fillText', 'lineTo'])
    OffscreenCanvasRenderingContext2D.prototype[name] = () => {};
}

/** Shows the page's own colours while `look` runs. Its canvases stay empty. */
export async function unveiled(page, look) {
  const setVeil = (isOn) =>
    page.evaluate(
      (on) => document.adoptedStyleSheets.forEach((veil) => (veil.disabled = !on)),
      isOn,
    );
  await setVeil(false);
  const seen = await look();
  await setVeil(true);
  return seen;
}
