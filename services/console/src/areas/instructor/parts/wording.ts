export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export function dayOf(at: string): string {
  return new Date(at).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

export function signed(points: number): string {
  return points.toLocaleString('en', { signDisplay: 'exceptZero' }).replace('-', '−');
}
