import type { Editor } from '../model/editor.ts';
import { find, onAction } from './dom.ts';
import type { Stage } from './stage.ts';

/** Controls that use the space bar or Ctrl+Z themselves. */
const TAKES_SPACE = 'button:not(.handle), summary, select, input:not([type="range"])';
const TAKES_UNDO = 'input[type="text"], input[type="number"]';

function bindShortcuts(editor: Editor, stage: Stage): void {
  document.addEventListener('keydown', (event) => {
    const target = event.target as Element;
    if (stage.dodge || event.altKey || target.closest('dialog')) return;
    const key = event.key.toLowerCase();
    const isCommand = event.ctrlKey || event.metaKey;
    if (key === ' ' && !isCommand && !target.matches(TAKES_SPACE)) stage.play(!stage.isPlaying);
    else if (!isCommand || target.matches(TAKES_UNDO)) return;
    else if (key === 'z' && !event.shiftKey) editor.undo();
    else if (key === 'z' || key === 'y') editor.redo();
    else return;
    event.preventDefault();
  });
}

/** Wires the pattern's name, undo and redo, and the keyboard's shortcuts. */
export function bindToolbar(root: HTMLElement, editor: Editor, stage: Stage): void {
  const name = find<HTMLInputElement>(root, '[data-name]');
  name.addEventListener('input', () => editor.rename(name.value));
  name.addEventListener('change', () => editor.endGesture());
  onAction(root, 'undo', () => editor.undo());
  onAction(root, 'redo', () => editor.redo());
  bindShortcuts(editor, stage);

  editor.onChange(() => {
    if (name.value !== editor.design.name) name.value = editor.design.name;
    find<HTMLButtonElement>(root, '[data-action="undo"]').disabled = !editor.canUndo;
    find<HTMLButtonElement>(root, '[data-action="redo"]').disabled = !editor.canRedo;
  });
}
