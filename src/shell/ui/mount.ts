import { createPortal, render, type ComponentChild } from 'preact';

/** Shows a component after all else in `parent`, until the signal aborts. Gives what takes it away sooner. */
export function mount(
  component: ComponentChild,
  parent: Element,
  signal?: AbortSignal,
): () => void {
  // Rendering into `parent` itself would take over what is there already.
  const root = document.createDocumentFragment();
  const remove = (): void => {
    signal?.removeEventListener('abort', remove);
    render(null, root);
  };
  signal?.addEventListener('abort', remove);
  if (!signal?.aborted) render(createPortal(component, parent), root);
  return remove;
}
