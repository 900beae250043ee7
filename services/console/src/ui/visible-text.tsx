import { Mark } from '@mantine/core';
import { revealHidden } from './hidden-characters';

/** Somebody else's text, with nothing in it hidden. It keeps its line breaks and wraps anywhere. */
export function VisibleText({ children }: { children: string }) {
  return (
    <bdi dir="ltr" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {revealHidden(children).map(({ text, isHidden }, index) =>
        isHidden ? (
          <Mark key={index} ff="monospace" fz="0.75em" px={3} mx={1} bdrs="xs">
            {text}
          </Mark>
        ) : (
          text
        ),
      )}
    </bdi>
  );
}
