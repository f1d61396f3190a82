from collections import Counter

import numpy as np
import pytest
import torch
from players import forage
from stable_baselines3 import PPO

from cellcolony import Fate
from cellcolony.sb3 import CellRolloutBuffer, CellVecEnv


@pytest.mark.parametrize("slots", [6, 64])
def test_an_episode_is_a_life_and_only_death_is_final(slots: int) -> None:
    vec = CellVecEnv(worlds=2, slots=slots, changes={"stop.seconds": 70})
    env = vec.environment
    meals = env.feature_names.index("meals")
    vec.seed(1)
    observations = vec.reset()
    earned, fates, games = np.zeros(vec.num_envs), Counter(), 0
    for _ in range(300):
        ids, was_alive = env.ids.flatten(), observations.any(axis=1)
        observations, rewards, dones, infos = vec.step(forage(env).ravel())
        earned += rewards
        assert not rewards[~was_alive].any()
        assert dones[env.alive.ravel() & (env.ids.ravel() != ids)].all(), "no return passes to a slot's next cell"
        assert dones[was_alive & ~env.alive.ravel()].all()
        games += sum("is_success" in info for info in infos)
        for slot in np.flatnonzero(dones & was_alive):
            info = infos[slot]
            fates[info["fate"]] += 1
            assert info["episode"]["r"] == pytest.approx(earned[slot])
            assert info["TimeLimit.truncated"] == info["terminal_observation"].any() == (info["fate"] != Fate.DIED)
            if info["fate"] == Fate.SPLIT:
                assert info["terminal_observation"][meals] == 0
            earned[slot] = 0
    assert fates.keys() == set(Fate)
    assert games >= 4


def test_a_seed_decides_the_later_games_too() -> None:
    def hashes(seed: int) -> list[str]:
        vec = CellVecEnv(worlds=2, slots=2, changes={"stop.seconds": 1})
        vec.seed(seed)
        vec.reset()
        seen = []
        for _ in range(3):
            seen += [str(vec.environment.world(world).hash()) for world in (0, 1)]
            while not vec.step(np.zeros(4, np.int64))[2].all():
                pass
        return seen

    assert hashes(1) == hashes(1)
    assert len(set(hashes(1) + hashes(5))) == 12


def test_masks_are_offered_slot_by_slot() -> None:
    vec = CellVecEnv(slots=8)
    vec.reset()
    assert vec.has_attr("action_masks")
    living, empty = vec.env_method("action_masks", indices=[0, 7])
    assert living.sum() > empty.sum() == 1


def test_the_buffer_yields_each_living_step_once() -> None:
    vec = CellVecEnv(slots=16)
    model = PPO("MlpPolicy", vec, n_steps=4, rollout_buffer_class=CellRolloutBuffer, seed=1).learn(1)
    samples = torch.cat([batch.observations for batch in model.rollout_buffer.get(10)])
    assert len(samples) == len(samples.unique(dim=0)) == 4 * 6
    assert samples.any(dim=1).all()


def test_ppo_learns_to_feed() -> None:
    def reward_in_a_game() -> float:
        vec.seed(1000)
        observations, total = vec.reset(), 0.0
        for _ in range(40):
            observations, rewards, _, _ = vec.step(model.predict(observations)[0])
            total += rewards.sum()
        return total

    torch.set_num_threads(1)
    vec = CellVecEnv(worlds=8, slots=32, opponents="idle", changes={"stop.seconds": 20})
    tuning = {"n_steps": 20, "batch_size": 256, "n_epochs": 4, "learning_rate": 3e-3, "gamma": 0.95}
    model = PPO("MlpPolicy", vec, rollout_buffer_class=CellRolloutBuffer, seed=1, **tuning)
    untrained = reward_in_a_game()
    model.learn(20 * 20 * vec.num_envs)
    assert reward_in_a_game() > 2 * untrained > 0
