import type { FileProblem } from '@invigil/contracts';
import { VisibleText } from '../../../ui';
import { excerpt } from './excerpt';
import classes from './source.module.css';

export function Source({ source, problems = [] }: { source: string; problems?: FileProblem[] }) {
  return (
    <div className={classes.source} data-annotated={problems.length > 0 || undefined}>
      {excerpt(source, problems).map(({ number, text, problems, afterGap }) => (
        <div
          key={number}
          className={classes.line}
          data-after-gap={afterGap || undefined}
          data-severity={
            (problems.find(({ severity }) => severity === 'error') ?? problems[0])?.severity
          }
        >
          <span className={classes.number}>{number}</span>
          <VisibleText>{text}</VisibleText>
          {problems.length > 0 && (
            <div className={classes.problems}>
              {problems.map(({ severity, message }, index) => (
                <div key={index}>
                  <b>{severity === 'error' ? 'Error' : 'Warning'}: </b>
                  <VisibleText>{message}</VisibleText>
                </div>
              ))}
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
