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
  const draws = ['drawArrays', 'drawElements'].flatMap((name) => [name, `${name}Instanced`]);
  for (const name of [...draws, 'clear', 'texSubImage2D', 'generateMipmap']) gl[name] = () => {};
  // None of these can throw.
  for (const name of ['stroke', 'fill', 'fillRect', 'fillText', 'lineTo'])
    OffscreenCanvasRenderingContext2D.prototype[name] = () => {};
}
