import { Text } from '@mantine/core';
import { useNow } from '../../ui';

const LAST_SECONDS = 60;

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Countdown({ endsAt }: { endsAt: number }) {
  const seconds = Math.max(0, Math.floor((endsAt - useNow(1000)) / 1000));
  return (
    <Text role="timer" fw={600} size="lg" c={seconds < LAST_SECONDS ? 'red' : undefined}>
      {seconds > 0 ? `${clock(seconds)} left` : 'Time is up'}
    </Text>
  );
}
