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
