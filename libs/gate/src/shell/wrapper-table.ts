/** A program that runs the command in its arguments. */
export interface Wrapper {
  /** Its flags that take the next word as their value. */
  valued?: string;
  /** Only these subcommands run another command. */
  subcommands?: string;
  /** How many operands of its own come before the command. */
  skip?: number;
  /** The words after it are joined and given to a shell. */
  joins?: boolean;
}

/** Several names are separated by spaces. */
const TABLE: Record<string, Wrapper> = {
  sudo: {
    valued: `-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir --chroot --role
      --type --close-from --command-timeout --other-user`,
  },
  doas: { valued: '-u -C' },
  pkexec: { valued: '--user' },
  runuser: { valued: '-u -g --user --group' },
  env: { valued: '-u -C -a -P --unset --chdir --argv0' },
  xargs: {
    valued: `-a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs --max-chars
      --process-slot-var`,
  },
  parallel: { valued: '-j -n -N -S -a -I --jobs', joins: true },
  'timeout gtimeout': { valued: '-s -k --signal --kill-after', skip: 1 },
  nice: { valued: '-n --adjustment' },
  ionice: { valued: '-c -n --class --classdata' },
  stdbuf: { valued: '-i -o -e --input --output --error' },
  time: { valued: '-f -o --format --output' },
  exec: { valued: '-a' },
  'strace ltrace': { valued: '-e -o -p -s -u -E' },
  flock: { valued: '-w -E --timeout', skip: 1 },
  'chroot taskset chrt gosu su-exec': { skip: 1 },
  sg: { skip: 1, joins: true },
  nsenter: { valued: '-t -S -G --target' },
  'systemd-run': { valued: '-u -p -E -M -H --unit --property --setenv --uid --gid' },
  'xvfb-run': { valued: '-s -n -e -f --server-args' },
  watch: { valued: '-n --interval', joins: true },
  eval: { joins: true },
  ssh: {
    valued: '-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -R -S -W -w',
    skip: 1,
    joins: true,
  },
  sshpass: { valued: '-p -f -d -P' },
  tmux: {
    valued: '-s -n -c -t -L -S',
    subcommands: 'new new-session new-window split-window',
    joins: true,
  },
  'docker podman docker-compose': {
    valued: `-c -e -f -H -h -l -m -p -u -v -w --add-host --cap-add --context --cpus --device --entrypoint
      --env --env-file --file --gpus --host --hostname --label --memory --mount --name --network
      --platform --profile --project-name --publish --pull --restart --user --volume --workdir`,
    subcommands: 'exec run',
    skip: 1,
  },
  'kubectl oc': {
    valued: '-n -c --namespace --container --context --kubeconfig',
    subcommands: 'exec',
    skip: 1,
  },
  npx: { valued: '-p --package' },
  npm: { valued: '-p --package -w --workspace --prefix', subcommands: 'exec x' },
  pnpm: { valued: '--package --filter -F -C --dir', subcommands: 'exec dlx' },
  yarn: { valued: '-p', subcommands: 'exec dlx' },
  dotenv: { valued: '-e -f -v' },
  uv: {
    valued: '-p --with --python --project --directory --package --extra --group --env-file',
    subcommands: 'run',
  },
  'poetry pipenv pdm hatch': { subcommands: 'run' },
  'conda mamba micromamba': { valued: '-n -p --name --prefix', subcommands: 'run' },
  'bundle mise asdf pyenv rbenv': { subcommands: 'exec' },
  direnv: { subcommands: 'exec', skip: 1 },
  'command builtin nohup setsid busybox unshare caffeinate bunx pnpx uvx noglob cross-env': {},
};

export const WRAPPERS = new Map(
  Object.entries(TABLE).flatMap(([names, wrapper]) =>
    names.split(' ').map((name) => [name, wrapper] as const),
  ),
);
