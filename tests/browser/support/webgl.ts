/** Runs in the page: keeps weak hold of each WebGL context, and counts each frame's draw calls. */
export function watchWebGl() {
  Object.assign(window, { contexts: [], frames3d: [] });
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind === 'webgl2') window.contexts.push(new WeakRef(context));
    return context;
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of [
    'clear',
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    const original = gl[name];
    gl[name] = function (...args) {
      if (name === 'clear') window.frames3d.push(0);
      else window.frames3d[window.frames3d.length - 1]++;
      original.apply(this, args);
    };
  }
}

/**
 * Runs in the page. Without a GPU, filling a frame's pixels takes a third of a second. Every call is
 * still made and checked, but only a test that looks at the picture has it `filled`, and unsmoothed.
 */
export function spareWebGl(filled) {
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, { ...options, antialias: false });
    if (kind === 'webgl2' && !filled) context?.enable(context.RASTERIZER_DISCARD);
    return context;
  };
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name.includes('anisotropic') ? null : getExtension.call(this, name);
  };
}
