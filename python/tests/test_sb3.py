import pickle
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import torch
from players import forage
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import EvalCallback
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import VecFrameStack, VecMonitor, VecNormalize

from cellcolony import ColonyEnv, Environment, Fate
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


@pytest.mark.parametrize("wrap", [VecNormalize, VecMonitor, partial(VecFrameStack, n_stack=2)])
@pytest.mark.filterwarnings("error::UserWarning:cellcolony", "error:The environment is already wrapped")
def test_no_wrapper_defeats_the_buffer(wrap: Any) -> None:
    model = PPO("MlpPolicy", wrap(CellVecEnv(slots=16)), n_steps=4, rollout_buffer_class=CellRolloutBuffer).learn(1)
    assert sum(len(batch.observations) for batch in model.rollout_buffer.get(10)) == 4 * 6


def test_the_buffer_keeps_just_the_steps_of_living_cells_through_births_and_restarts() -> None:
    vec = CellVecEnv(worlds=2, slots=32, interval=40, opponents="idle", changes={"stop.seconds": 30})
    buffer, observations = CellRolloutBuffer(40, vec.observation_space, vec.action_space, n_envs=64), vec.reset()
    dones, zeros, living = np.ones(64, np.bool_), torch.zeros(64), 0
    for _ in range(40):
        living += vec.environment.alive.sum()
        actions = forage(vec.environment).ravel()
        following, rewards, next_dones, _ = vec.step(actions)
        buffer.add(observations, actions, rewards, dones, zeros, zeros)
        observations, dones = following, next_dones
    buffer.compute_returns_and_advantage(zeros, dones)
    [batch] = buffer.get()
    assert len(batch.observations) == living > 40 * 12
    assert batch.observations.any(dim=1).all()


class Script:
    """Stands in for a model."""

    def __init__(self, vec: CellVecEnv, forages: bool) -> None:
        self.environment, self.forages = vec.environment, forages

    def predict(self, observations: Any, **_: Any) -> tuple[Any, None]:
        return forage(self.environment).ravel() * self.forages, None


@pytest.mark.parametrize(("worlds", "slots", "games"), [(1, 64, 2), (3, 64, 4), (2, 2, 7)])
@pytest.mark.filterwarnings("error::UserWarning")
def test_evaluate_policy_gives_the_reward_of_each_game(worlds: int, slots: int, games: int) -> None:
    settings = {"slots": slots, "fallback": "idle", "changes": {"stop.seconds": 25}}
    vec = CellVecEnv(worlds=worlds, **settings)
    vec.seed(1)
    rewards, lengths = evaluate_policy(Script(vec, True), vec, games, return_episode_rewards=True)
    assert lengths == [50] * games
    with Environment(worlds=worlds, **settings) as env:
        env.reset(1)
        totals = np.zeros(worlds)
        for _ in range(50):
            env.step(forage(env))
            totals += env.cell_rewards.sum(axis=1)
    assert sorted(rewards[:worlds]) == pytest.approx(sorted(totals))
    assert evaluate_policy(Script(vec, False), vec, games)[0] < 0 < min(rewards)
    for wrap in VecMonitor, VecNormalize:
        vec.seed(1)
        assert evaluate_policy(Script(vec, True), wrap(vec), games, return_episode_rewards=True)[0] == pytest.approx(
            rewards
        )

    lives = [info for _ in range(50) for info in vec.step(forage(vec.environment).ravel())[3] if "episode" in info]
    assert len(lives) >= 2 * worlds, "after an evaluation, an episode is a life again"


def test_an_evaluation_tells_a_recurrent_model_just_where_a_life_starts() -> None:
    class Checker(Script):
        def predict(self, observations: Any, episode_start: Any, **_: Any) -> tuple[Any, None]:
            ids = self.environment.ids.flatten() * self.environment.alive.ravel()
            assert (episode_start == (ids != seen[-1]))[ids != 0].all()
            seen.append(ids)
            return super().predict(observations)

    vec, seen = CellVecEnv(slots=64, changes={"stop.seconds": 25}), [0]
    evaluate_policy(Checker(vec, True), vec, 1)
    assert np.count_nonzero(seen[-1]) > 12


def test_a_monitor_changes_no_step_of_a_training() -> None:
    plain, inner = (CellVecEnv(worlds=2, slots=8, fallback="idle", changes={"stop.seconds": 5}) for _ in range(2))
    steps = []
    for vec in plain, VecMonitor(inner):
        vec.seed(1)
        vec.reset()
        steps.append([vec.step(forage(vec.environment).ravel())[:3] for _ in range(25)])
    np.testing.assert_equal(*steps)


def test_a_saved_model_names_nothing_private() -> None:
    model = PPO("MlpPolicy", CellVecEnv(slots=8), n_steps=8, rollout_buffer_class=CellRolloutBuffer).learn(1)
    stored = pickle.dumps([model.rollout_buffer_class, model._last_episode_starts])
    assert b"cellcolony.sb3" in stored
    assert b"_Dones" not in stored


def test_eval_callback_logs_games_and_wins(tmp_path: Path) -> None:
    changes = {"stop.seconds": 25}
    callback = EvalCallback(
        CellVecEnv(opponents="idle", changes=changes), None, None, 2, 4, str(tmp_path), deterministic=False
    )
    PPO("MlpPolicy", CellVecEnv(slots=16), n_steps=4, seed=1).learn(1, callback)
    assert callback.last_mean_reward != 0
    assert np.load(tmp_path / "evaluations.npz")["successes"].shape == (1, 2)


def test_two_colonies_are_paid_their_own_outcomes_under_the_options_of_a_reset() -> None:
    vec = CellVecEnv("duel", ["red", "blue"], worlds=2, slots=8, rewards={"win": 5, "loss": -3})
    vec.set_options(
        {"changes": {"stop.seconds": 0.5, "schedule": [{"at": 0.2, "do": "addCell", "colony": "red", "count": 1}]}}
    )
    vec.reset()
    _, rewards, dones, infos = vec.step(np.zeros(32, np.int64))
    assert rewards.reshape(2, 2, 8).tolist() == [[[5] * 6 + [0] * 2, [-3] * 6 + [0] * 2]] * 2
    assert dones.all()
    assert [info["is_success"] for info in infos if "is_success" in info] == [True, True]


def test_the_worlds_are_tiled_into_one_picture() -> None:
    vec = CellVecEnv(worlds=2, render_mode="rgb_array")
    vec.reset()
    np.testing.assert_array_equal(vec.render()[:512], vec.environment.render(0))


def test_maskable_ppo_takes_the_buffer_and_the_colony(tmp_path: Path) -> None:
    contrib = pytest.importorskip("sb3_contrib", reason="sb3-contrib is not installed")
    vec = CellVecEnv(slots=16)
    model = contrib.MaskablePPO("MlpPolicy", vec, n_steps=4, rollout_buffer_class=CellRolloutBuffer).learn(1)
    [batch] = model.rollout_buffer.get()
    assert len(batch.actions) == 4 * 6
    assert batch.action_masks.gather(1, batch.actions.long()).all()
    model.save(tmp_path / "model")
    contrib.MaskablePPO.load(tmp_path / "model", vec).learn(1)
    contrib.MaskablePPO("MultiInputPolicy", ColonyEnv(slots=8), n_steps=4, batch_size=4).learn(1)
