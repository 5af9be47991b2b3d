// Plays the scene that the arguments describe (see ../scene.ts), and prints each frame.
#include <cstdio>
#include <iterator>
#include <map>
#include <sstream>
#include <string>

#include "ring_emitter.hpp"
#include "seeking_missile.hpp"
#include "turret.hpp"

using namespace bullet_math;
using Plan = std::vector<float>;

std::map<std::string, std::vector<Plan>> options;
std::map<std::string, float> fields;
std::vector<std::shared_ptr<Enemy>> enemies;

#define FILL(object, field) \
  if (fields.count(#field)) object.field = fields[#field]

Vector2 PositionAt(const Plan& plan, float time) {
  return {plan[0] + plan[2] * time, plan[1] + plan[3] * time};
}

std::vector<Vector2> PositionsOf(const std::vector<Shot>& bullets) {
  std::vector<Vector2> positions;
  for (const Shot& bullet : bullets) positions.push_back(bullet.position);
  return positions;
}

// `update` takes the drop-in's position and dt, and gives the positions of its bullets.
template <class Update>
void Play(Update update) {
  float dt = 1 / options["rate"][0][0];
  for (int step = 1; step <= options["steps"][0][0]; step++) {
    auto bullets = update(PositionAt(options["actor"][0], (step - 1) * dt), dt);
    std::printf("=");
    for (size_t i = 0; i < enemies.size(); i++) {
      const Plan& plan = options["enemy"][i];
      if (step == plan[4]) enemies[i].reset();
      if (enemies[i]) enemies[i]->position = PositionAt(plan, step * dt);
      std::printf(" %g", enemies[i] ? std::max(enemies[i]->health, 0.0f) : 0);
    }
    for (Vector2 bullet : bullets) std::printf(" %g %g", bullet.x, bullet.y);
    std::printf("\n");
  }
  std::puts("end");
}

void PlayRing(Vector2 start) {
  RingEmitter ring;
  FILL(ring, count);
  FILL(ring, radius);
  FILL(ring, speed);
  FILL(ring, tickLength);
  FILL(ring, holdTicks);
  FILL(ring, lifetime);
  ring.Spawn(start);
  Play([&](Vector2 position, float dt) {
    ring.position = position;
    ring.Update(dt);
    std::vector<Shot> bullets = ring.flying;
    bullets.insert(bullets.end(), ring.held.begin(), ring.held.end());
    return PositionsOf(bullets);
  });
}

void PlayTurret(Vector2 start, float heading) {
  Turret turret;
  FILL(turret, speed);
  FILL(turret, interval);
  FILL(turret, lifetime);
  turret.Spawn(start, heading);
  Play([&](Vector2 position, float dt) {
    turret.position = position;
    turret.Update(enemies[0] ? std::optional(enemies[0]->position) : std::nullopt, dt);
    return PositionsOf(turret.flying);
  });
}

template <class Kind>
Kind Launch(Vector2 start, float heading) {
  Kind missile;
  FILL(missile, speed);
  FILL(missile, turnRate);
  FILL(missile, lifetime);
  FILL(missile, damage);
  FILL(missile, hitRadius);
  missile.Spawn(start, heading);
  return missile;
}

void PlayHoming(HomingMissile missile) {
  if (options.count("assign")) missile.target = enemies[0];
  Play([&](Vector2, float dt) {
    missile.Update(dt);
    return std::vector<Vector2>(missile.alive, missile.position);
  });
}

void PlaySeeking(SeekingMissile missile) {
  FILL(missile, range);
  FILL(missile, rescan);
  FILL(missile, grip);
  Play([&](Vector2, float dt) {
    missile.Update(enemies, dt);
    return std::vector<Vector2>(missile.alive, missile.position);
  });
}

int main(int count, char** arguments) {
  std::string script;
  for (std::string argument : std::vector<std::string>(arguments + 1, arguments + count)) {
    std::replace_if(argument.begin(), argument.end(), [](char c) { return c == '=' || c == ','; }, ' ');
    std::istringstream words(argument.substr(2));
    std::string name;
    words >> name;
    if (name == "script") words >> script;
    else if (name == "field" && words >> name) words >> fields[name];
    else options[name].emplace_back(std::istream_iterator<float>(words), std::istream_iterator<float>());
  }
  for (const Plan& plan : options["enemy"]) {
    enemies.push_back(std::make_shared<Enemy>(Enemy{PositionAt(plan, 0), plan[5], plan[6], plan[7] == 1}));
  }
  Vector2 start = PositionAt(options["actor"][0], 0);
  float heading = options["actor"][0][5] / 180 * kPi;
  if (script == "ring_emitter") PlayRing(start);
  if (script == "turret") PlayTurret(start, heading);
  if (script == "homing_missile") PlayHoming(Launch<HomingMissile>(start, heading));
  if (script == "seeking_missile") PlaySeeking(Launch<SeekingMissile>(start, heading));
}
