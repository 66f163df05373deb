import numpy as np
import pytest

import hmax

MOTION = {"input.size": 48, "s2.sizes": [2, 4], "s2.prototypes_per_size": 20}


def sliding(random, step, frames=12):
    texture = np.kron(random.integers(0, 256, (16, 16), np.uint8), np.ones((3, 3), np.uint8))
    return np.array([np.roll(texture, step * frame, axis=1) for frame in range(frames)])


def test_a_stack_is_a_clip_and_equals_the_command_line(random, run, tmp_path):
    clip = sliding(random, 1)
    np.save(tmp_path / "clip.npy", clip)
    run("features", "clip.npy", "--preset", "motion", "--out", "rows.npy", settings=MOTION)
    model = hmax.Model("motion", MOTION)
    np.testing.assert_array_equal(model.features(clip), np.load(tmp_path / "rows.npy"))
    np.testing.assert_array_equal(model.features([clip[::-1], clip])[12:], model.features(clip))


def test_clips_have_one_label_each(random):
    steps = [1, -1] * 3
    model = hmax.Model("motion", MOTION).train([sliding(random, step) for step in steps], steps)
    fresh = sliding(random, -1, 10)
    assert model.classify_clips([fresh, fresh, fresh[::-1]]).tolist() == [-1, -1, 1]


def test_stills_and_short_clips_are_refused(random):
    model = hmax.Model("motion", MOTION)
    with pytest.raises(ValueError, match="still picture"):
        model.features(list(sliding(random, 1)))
    with pytest.raises(ValueError, match="only 5 frames"):
        model.features(sliding(random, 1, 5))


def test_a_square_is_found_where_it_was_put(random):
    def ground(rows, columns):
        return random.uniform(0.2, 0.4, (rows, columns))

    crops = np.array([ground(40, 40) for _ in range(40)])
    crops[:20, 10:30, 10:30] += 0.5
    settings = {"input.size": 60, "input.levels": 4, "s2.sizes": [4], "s2.prototypes_per_size": 400}
    model = hmax.Model("detector", settings).train(crops, ["square"] * 20 + ["background"] * 20)
    scene = ground(100, 150)
    scene[40:60, 90:110] += 0.5
    best = model.detect(scene)[0]
    assert best.label == "square"
    assert (best.top, best.left, best.height) == pytest.approx((30, 80, 40), abs=4)
    with pytest.raises(ValueError, match="no classifier"):
        hmax.Model("detector", settings).detect(scene)
