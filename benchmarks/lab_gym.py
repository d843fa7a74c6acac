"""The Gymnasium environment's steps a second; with --peers, against pgx and gymnasium-2048.

Every environment takes the same random actions, and builds its observations at every step. pgx
is spared starting new games, and is waited for only after its last step. Times are processor
time; run it under `taskset -c 0`, so that pgx spends none on sharing its work out.
"""

import argparse
import statistics
import subprocess
import time
from pathlib import Path

import gymnasium
import numpy as np

from benchmarks.measure import report

TILEWISE = "tilewise.lab.gym:Tilewise-v0"
BOARDS = 4096
ROUNDS = 3


def actions(*shape):
    return np.random.default_rng(0).integers(4, size=shape)


def rate(step, batches, finish=lambda: None):
    step(batches[0])
    finish()
    start = time.process_time()
    for batch in batches:
        step(batch)
    finish()
    return len(batches) * np.size(batches[0]) / (time.process_time() - start)


def single(name, steps, **options):
    env = gymnasium.make(name, **options)
    env.reset(seed=0)
    return rate(lambda action: env.step(action)[2] and env.reset(), actions(steps).tolist())


def vector(boards, **options):
    envs = gymnasium.make_vec(TILEWISE, boards, **options)
    envs.reset(seed=0)
    return rate(envs.step, actions(min(20_000, 2000 * BOARDS // boards), boards))


def pgx_vector():
    import jax
    import pgx

    env, key = pgx.make("2048"), jax.random.PRNGKey(0)
    held = [jax.jit(jax.vmap(env.init))(jax.random.split(key, BOARDS)), key]

    @jax.jit
    def advance(state, key, batch):
        keys = jax.random.split(key, BOARDS + 1)
        return jax.vmap(env.step)(state, batch, keys[1:]), keys[0]

    def step(batch):
        held[:] = advance(*held, batch)

    batches = list(jax.numpy.asarray(actions(300, BOARDS)))
    return rate(step, batches, lambda: jax.block_until_ready(held))


PEERS = {
    "pgx": pgx_vector,
    "gymnasium-2048": lambda: single("gymnasium_2048:gymnasium_2048/TwentyFortyEight-v0", 10_000),
}


def peer_rate(python, peer):
    command = [python, "-m", "benchmarks.lab_gym", "--time", peer]
    done = subprocess.run(
        command, check=True, stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]
    )
    return float(done.stdout.split()[-1])


def contest(case, ours, peer, python):
    """Rounds of ours and the peer's in turn, so that both meet the same machine."""
    rates = {}
    for _ in range(ROUNDS):
        if python:
            rates.setdefault(peer, []).append(peer_rate(python, peer))
        for observation in ("exponents", "one_hot"):
            rates.setdefault(observation, []).append(ours(observation=observation))
    medians = {name: statistics.median(own) for name, own in rates.items()}
    for name, median in medians.items():
        ratio = f", {median / medians[peer]:.1f}× {peer}" if python and name != peer else ""
        report("gym", "Python", f"{case}, {name}", f"{median:,.0f} steps/s{ratio}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", metavar="PYTHON", help="an interpreter that has both peers")
    parser.add_argument("--time", choices=PEERS, help="print this peer's steps a second")
    options = parser.parse_args()
    if options.time:
        print(PEERS[options.time]())
        return
    python = options.peers
    contest(f"{BOARDS:,} boards", lambda **own: vector(BOARDS, **own), "pgx", python)
    contest("single", lambda **own: single(TILEWISE, 100_000, **own), "gymnasium-2048", python)
    for boards in (16, 256, 10 * BOARDS):
        report("gym", "Python", f"{boards:,} boards, exponents", f"{vector(boards):,.0f} steps/s")


if __name__ == "__main__":
    main()
