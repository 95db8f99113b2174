import { colors, print } from '@kit/terminal';

export function heading(title: string, subtitle: string): void {
  print(`\n${colors.bold(colors.cyan(title))}  ${colors.dim(subtitle)}\n`);
}

export function say(...paragraph: string[]): void {
  print(paragraph.join('\n').replace(/^(?=.)/gm, '  '));
}
