"""Several colonies, other episodes, other layouts and rewards of the user's own."""

import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from players import forage, play_out

from cellcolony import Environment, OverflowWarning, World
from cellcolony._jvm import java_class
from cellcolony._rewards import COLONY_REWARDS

SHORT = {"stop.seconds": 30}
WIDTH = """
import java.util.List;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.policy.Perception;

public final class Width implements Observer {
    public String name() { return "my.width-v2"; }
    public List<String> features() { return List.of("width"); }
    public void write(Perception cell, float[] row, int offset) { row[offset] = (float) cell.worldWidth(); }
}
"""


def test_two_learners_each_have_their_own_cells_and_opposite_rewards() -> None:
    env = Environment("duel", ["blue", "red"], worlds=2, changes={"stop.seconds": 60})
    assert (env.colonies, env.observations.shape) == (("blue", "red"), (2, 2, 256, 47))
    env.reset(1)
    while not (env.terminated | env.truncated).all():
        env.step(forage(env) * [[0], [1]])
        np.testing.assert_allclose(env.colony_rewards[:, 0], -env.colony_rewards[:, 1])
        populations = [env.world(1).colony(name).population() for name in env.colonies]
        assert (env.alive[1].sum(axis=1) + env.overflow[1]).tolist() == populations
    assert env.winner(0) == "red"
    assert env.state().shape == (2, 2, len(env.state_names))


def test_an_episode_with_other_settings_is_that_of_an_environment_made_with_them() -> None:
    def hashes(env: Environment, **episode: Any) -> list[str]:
        env.reset(7, **episode)
        for _ in range(20):
            env.step(forage(env))
        return [env.world(world).hash() for world in range(2)]

    other = {"scenario": "level:3", "opponents": "raider", "changes": {"traits.speed": 90}}
    env = Environment(worlds=2)
    own = hashes(env)
    assert hashes(env, **other) == hashes(Environment(worlds=2, **other)) != own
    assert hashes(env) == own
    drawn = Environment(worlds=2, each_reset=lambda seed: other if seed == 8 else {})
    assert hashes(drawn) == [own[0], hashes(env, **other)[1]]


def test_the_environments_own_files_are_read_once(tmp_path: Path) -> None:
    scenario, opponent = tmp_path / "two.yaml", tmp_path / "Still.java"
    scenario.write_text("{world: {width: 99, height: 99}, colonies: [{name: a}, {name: b}]}")
    opponent.write_text(
        "import org.cellcolony.policy.*;"
        "class Still implements Policy { public void decide(Perception c, Intention n) {} }"
    )
    env = Environment(scenario, opponents=opponent)
    scenario.unlink()
    opponent.unlink()
    env.reset(1, changes={"world.width": 50})
    assert env.world().width() == 50
    with pytest.raises(ValueError, match=r"Still\.java"):
        env.reset(1, opponents=opponent)


def test_a_refused_reset_leaves_the_episode_going() -> None:
    env = Environment()
    env.reset(1)
    before = env.world().hash()
    with pytest.raises(ValueError, match="no colony 'red'"):
        env.reset(2, scenario="evolution")
    with pytest.raises(TypeError, match="no setting of an episode 'slots'; choose from scenario"):
        env.reset(2, slots=3)
    assert env.world().hash() == before
    env.step()


def test_the_parts_of_an_observation_are_views_in_their_own_shapes(tmp_path: Path) -> None:
    (tmp_path / "Width.java").write_text(WIDTH)
    env = Environment(observer=["nearest(k=3, of=allies)+grid(side=5)", tmp_path / "Width.java"], slots=8)
    assert env.observer == "nearest-v1(k=3, of=allies)+grid-v1(side=5, square=6)+my.width-v2"
    assert env.observation_version is None
    table, grid, width = env.observation_parts
    env.reset(1)
    assert (table.shape, grid.shape) == ((1, 8, 3, 13), (1, 8, 6, 5, 5))
    assert table[0, :6, :, 0].all()
    assert width.ravel().tolist() == [1600] * 6 + [0] * 2


def test_a_heading_and_a_signal_take_effect() -> None:
    env = Environment(action_set="heading+signals", observer="signals", slots=8)
    env.reset(1)
    cell = env.world().cell(int(env.ids[0, 0])).get()
    start = cell.x() + cell.y()
    for _ in range(4):
        env.step(np.full((1, 8), env.action_names.index("head")), np.tile([-0.1, 0, 0.25], (1, 8, 1)))
    assert cell.x() + cell.y() < start - 60
    assert env.observations[0, 0, env.feature_names.index("signal.ally")] == cell.signal() == 0.25


def test_a_reward_function_can_rebuild_the_built_in_rewards() -> None:
    def cells(env: Environment) -> Any:
        terms = env.reward_terms
        return 0.3 * terms["meal"] + terms["split"] - terms["death"] + 0.025 * terms["damage_dealt"]

    plain = Environment(worlds=2)
    own, flat = (Environment(worlds=2, reward_function=each) for each in (cells, lambda env: [2, 3]))
    for env in plain, own, flat:
        env.reset(1)
    while not (plain.terminated | plain.truncated).any():
        actions, steered = forage(plain), plain.alive.copy()
        for env in plain, own, flat:
            env.step(actions)
        np.testing.assert_allclose(own.cell_rewards, plain.cell_rewards, atol=1e-6)
        np.testing.assert_allclose(own.colony_rewards, plain.cell_rewards.sum(axis=1), atol=1e-4)
        np.testing.assert_array_equal(flat.cell_rewards, steered * [[2], [3]])
    own.reset(1)
    assert not own.cell_rewards.any()


def test_python_knows_which_rewards_are_the_colonys() -> None:
    rewards = java_class("ai.learn.Reward").values()
    assert tuple(str(each.name()).lower() for each in rewards if each.isPaidToColony()) == COLONY_REWARDS


@pytest.mark.filterwarnings("error")
def test_overflow_is_warned_of_once_unless_a_fallback_is_named() -> None:
    with pytest.warns(OverflowWarning, match="all 2 slots are taken, so the fallback 'classic' plays 4") as caught:
        play_out(Environment(slots=2, changes=SHORT))
    assert len(caught) == 1
    play_out(Environment(slots=2, changes=SHORT, fallback="classic"))
    play_out(Environment(changes=SHORT))


def test_the_world_cannot_be_changed() -> None:
    env = Environment()
    env.reset(1)
    assert not env.world().stopReason().isPresent()
    assert not any(hasattr(env.world(), name) for name in ("step", "edit", "addCell", "submit", "close"))


def test_a_copy_has_the_same_settings() -> None:
    env = Environment("maze", ["blue"], interval=7, changes=SHORT, observer="tactics")
    assert play_out(pickle.loads(pickle.dumps(env))) == play_out(env)


def test_a_picture_shows_each_colony_where_it_is() -> None:
    env = Environment()
    env.reset(1)
    picture = env.render(size=800)
    assert (picture.shape, picture.dtype) == ((800, 800, 3), np.uint8)
    for cell in env.world().cells():
        colour = [0xD5, 0x5E, 0] if cell.colony().name() == "red" else [0x56, 0xB4, 0xE9]
        assert picture[int(cell.y() / 2), int(cell.x() / 2)].tolist() == colour
    assert World("maze").render(750)[105, 15].tolist() == [0x3B, 0x45, 0x56]


def test_any_episode_has_its_page(tmp_path: Path) -> None:
    env = Environment(worlds=2, changes=SHORT | {"name": 'a"></iframe><b>'})
    hashes = play_out(env)
    with pytest.raises(RuntimeError, match="first episode"):
        env.replay(1, previous=True)
    page = env.replay(1)
    assert hashes[1] in page.html
    env.reset(5)
    assert env.replay(1, previous=True).html == page.html != env.replay(1).html
    assert page._repr_html_().count("<") == 2
    page.save(tmp_path / "page.html")
    assert (tmp_path / "page.html").read_text(encoding="utf-8") == page.html


@pytest.mark.parametrize(
    ("settings", "error", "message"),
    [
        ({"colony": ["red", "red"]}, ValueError, "each once"),
        ({"colony": 3}, TypeError, "colony must be a name or a list of names, not 3; the scenario has red, blue"),
        ({"colony": ["red", "blue"], "opponents": "idle"}, ValueError, "no colony is left"),
        ({"observer": "nerest"}, ValueError, "no observer nerest-v1; choose from basic, tactics, nearest"),
        ({"observer": "Missing.java"}, ValueError, "Missing.java: no such file"),
        ({"observer": 3}, TypeError, "observer must be a name or a path, or a list"),
        ({"observer": "grid(field=sugar)"}, ValueError, "sugar"),
        ({"action_set": ["heading"]}, TypeError, "action_set must be a name"),
        ({"rewards": {"meal": "much"}}, ValueError, "the weight of 'meal' must be a number"),
        ({"rewards": len}, TypeError, "rewards must be a dict"),
        ({"reward_function": {"meal": 1}}, TypeError, "reward_function must be a function"),
        ({"reward_function": lambda env: 1}, ValueError, r"shape \(1, 256\) for the cells, or \(1,\)"),
        ({"reward_function": lambda env: [np.nan]}, ValueError, "NaN"),
        ({"each_reset": lambda seed: "maze"}, TypeError, "the result of each_reset must be a dict"),
        ({"scenario": 7}, TypeError, "scenario must be a name or a path, or a dict"),
        ({"opponents": ["idle"]}, TypeError, "a policy must be a name or a path"),
    ],
)
def test_a_wrong_argument_is_named(settings: dict[str, Any], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        play_out(Environment(**settings))
