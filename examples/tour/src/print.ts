import picocolors from 'picocolors';

// Left alone, picocolors also colours the pipes of a CI machine.
export const colours = picocolors.createColors(
  process.stdout.isTTY ? picocolors.isColorSupported : false,
);

export function heading(title: string, subtitle: string): void {
  console.log(`\n${colours.bold(colours.cyan(title))}  ${colours.dim(subtitle)}\n`);
}

export function say(...paragraph: string[]): void {
  console.log(paragraph.join('\n').replace(/^(?=.)/gm, '  '));
}
