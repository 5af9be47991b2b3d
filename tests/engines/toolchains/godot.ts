import { GODOT_RENAMES } from '~/content/ports/godot-renames.ts';
import { execute, type Files, inFolder, type Toolchain } from './workspace.ts';

function renamed(source: string): string {
  return GODOT_RENAMES.reduce((text, { pattern, to }) => text.replace(pattern, to), source);
}

/** Godot 3 learns of a `class_name` from the project file, where its editor would list it. */
function godot3Project(files: Files): Files {
  const classes = Object.entries(files).flatMap(([file, source]) => {
    const name = source.match(/^class_name (\w+)/m)?.[1];
    const base = source.match(/^extends (\w+)/m)?.[1] ?? 'Reference';
    return name ? [{ base, class: name, language: 'GDScript', path: `res://${file}` }] : [];
  });
  return {
    ...Object.fromEntries(Object.entries(files).map(([file, source]) => [file, renamed(source)])),
    'project.godot': `config_version=4\n_global_script_classes=${JSON.stringify(classes)}\n`,
  };
}

/** Runs GDScript: unchanged if `GODOT` names a Godot 4 binary, or else renamed on 3.2.3. */
export const godot: Toolchain = (files, use) => {
  const godot4 = process.env.GODOT;
  const project = godot4
    ? { ...files, 'project.godot': 'config_version=5\n' }
    : godot3Project(files);
  return inFolder(project, (folder) => {
    function start(...args: string[]): string {
      const { stdout, stderr } = godot4
        ? execute(godot4, ['--headless', ...args], folder, 'godot3-server, and unset GODOT')
        : execute('godot3-server', args, folder, 'godot3-server');
      // Godot exits with 0 whatever a script does.
      if (stderr.includes('SCRIPT ERROR')) throw new Error(stderr.slice(0, 4000));
      return stdout;
    }
    // Godot 4 finds each `class_name` while it imports the project.
    if (godot4) start('--import');
    return use((...args) => start(...args, '-s', 'driver.gd'));
  });
};
