"""Plays Asteroids through a pipe: turns to where the nearest enemy will be, and fires."""
import json, math, subprocess, sys

def buttons(state):
    ship = next((e for e in state["entities"] if e["kind"] == "ship"), None)
    enemies = [e for e in state["entities"] if "hp" in e]
    if not ship or not enemies:
        return ""
    distance = lambda e: math.hypot(e["x"] - ship["x"], e["y"] - ship["y"])
    target = min(enemies, key=distance)
    flight = distance(target) / 480  # seconds, at a shot's speed
    aim = math.atan2(target["y"] + target["vy"] * flight - ship["y"],
                     target["x"] + target["vx"] * flight - ship["x"])
    turn = math.remainder(aim - ship["angle"], math.tau)
    return "right" if turn > 0.06 else "left" if turn < -0.06 else "fire"

game = subprocess.Popen(["arcade", "sim", "asteroids", "--input", "-", "--trace", *sys.argv[1:]],
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
for line in game.stdout:
    state = json.loads(line)
    if state["over"] or state["tick"] == 36000:  # ten minutes
        print(state["score"], "points on wave", state["wave"])
        break
    print(buttons(state), file=game.stdin, flush=True)
game.stdin.close()
sys.exit(game.wait())
