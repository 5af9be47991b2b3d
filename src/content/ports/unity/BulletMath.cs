// Bullet Math for Unity. MIT licence.
// Angles are in degrees, anticlockwise from +x, like eulerAngles.z.
// Times are in seconds, and speeds in units per second.
using System.Collections.Generic;
using UnityEngine;

public static class BulletMath
{
    #region subtract
    // The arrow that leads from b to a.
    public static Vector2 Subtract(Vector2 a, Vector2 b)
    {
        return new Vector2(a.x - b.x, a.y - b.y);
    }
    #endregion

    #region length
    // How long the arrow is, by Pythagoras.
    public static float Length(Vector2 v)
    {
        return Mathf.Sqrt(v.x * v.x + v.y * v.y);
    }
    #endregion

    #region distanceSquared
    // The distance times itself: enough for comparing, with no square root.
    public static float DistanceSquared(Vector2 a, Vector2 b)
    {
        return (b - a).sqrMagnitude;
    }
    #endregion

    #region normalize
    // The same direction at length 1, or null when v has no direction.
    public static Vector2? Normalize(Vector2 v)
    {
        float size = v.magnitude;
        if (size > 0f) return v / size;
        return null;
    }
    #endregion

    #region dot
    // How far b reaches along a, times the length of a.
    public static float Dot(Vector2 a, Vector2 b)
    {
        return a.x * b.x + a.y * b.y;
    }
    #endregion

    #region cross
    // How far b reaches to the left of a, times the length of a.
    public static float Cross(Vector2 a, Vector2 b)
    {
        return a.x * b.y - a.y * b.x;
    }
    #endregion

    #region directionOf
    // The arrow of length 1 that points along angle, in degrees.
    public static Vector2 DirectionOf(float angle)
    {
        float radians = angle * Mathf.Deg2Rad;
        return new Vector2(Mathf.Cos(radians), Mathf.Sin(radians));
    }
    #endregion

    #region bearing
    // The angle in degrees from one point to another, or fallback when
    // they coincide.
    public static float Bearing(Vector2 from, Vector2 to, float fallback = 0f)
    {
        Vector2 difference = to - from;
        if (difference.x == 0f && difference.y == 0f) return fallback;
        return Mathf.Atan2(difference.y, difference.x) * Mathf.Rad2Deg;
    }
    #endregion

    #region wrapAngle
    // The same direction, as an angle above -180 and up to 180 degrees.
    public static float WrapAngle(float angle)
    {
        float rest = angle % 360f;
        if (rest > 180f) return rest - 360f;
        if (rest <= -180f) return rest + 360f;
        return rest;
    }
    #endregion

    #region angleDifference
    // The shortest signed turn, in degrees. Half a turn is +180.
    public static float AngleDifference(float from, float to)
    {
        return WrapAngle(to - from);
    }
    #endregion

    #region turnToward
    // heading, turned the short way toward desired by at most maxTurn degrees.
    public static float TurnToward(float heading, float desired, float maxTurn)
    {
        float error = AngleDifference(heading, desired);
        float turn = Mathf.Clamp(error, -maxTurn, maxTurn);
        return WrapAngle(heading + turn);
    }
    #endregion

    #region pointOnCircle
    // The point radius away from center, along angle in degrees.
    public static Vector2 PointOnCircle(
        Vector2 center, float radius, float angle)
    {
        float radians = angle * Mathf.Deg2Rad;
        return new Vector2(
            center.x + radius * Mathf.Cos(radians),
            center.y + radius * Mathf.Sin(radians));
    }
    #endregion

    #region ringAngles
    // count angles in degrees, spread evenly round a whole turn from start.
    public static float[] RingAngles(int count, float start = 0f)
    {
        var angles = new float[count];
        for (int i = 0; i < count; i++)
        {
            angles[i] = start + i * 360f / count;
        }
        return angles;
    }
    #endregion

    #region ringPositions
    // count points spread evenly round a circle, the first at angle 0.
    public static List<Vector2> RingPositions(
        Vector2 center, float radius, int count)
    {
        var positions = new List<Vector2>(count);
        foreach (float angle in RingAngles(count))
        {
            positions.Add(PointOnCircle(center, radius, angle));
        }
        return positions;
    }
    #endregion

    #region fanAngles
    // count angles spread evenly about center, with arc degrees from the
    // first to the last. A fan of one flies down the middle.
    public static float[] FanAngles(int count, float center, float arc)
    {
        float gap = count > 1 ? arc / (count - 1) : 0f;
        float middle = (count - 1) / 2f;
        var angles = new float[count];
        for (int i = 0; i < count; i++)
        {
            angles[i] = center + (i - middle) * gap;
        }
        return angles;
    }
    #endregion

    #region velocityAlong
    // The velocity that flies along angle, in degrees, at speed.
    public static Vector2 VelocityAlong(float angle, float speed)
    {
        return DirectionOf(angle) * speed;
    }
    #endregion

    #region move
    // Where something at position is after dt seconds at velocity.
    public static Vector2 Move(Vector2 position, Vector2 velocity, float dt)
    {
        return position + velocity * dt;
    }
    #endregion

    #region aimVelocity
    // The velocity that flies from one point toward another at speed.
    // When the two coincide, it flies along fallbackAngle (degrees).
    public static Vector2 AimVelocity(
        Vector2 from, Vector2 to, float speed, float fallbackAngle = 0f)
    {
        Vector2 difference = to - from;
        Vector2 direction = Normalize(difference) ?? DirectionOf(fallbackAngle);
        return direction * speed;
    }
    #endregion

    #region Missile
    // A bullet that always flies the way it points.
    public struct Missile
    {
        public Vector2 position;
        public float heading; // degrees
        public float speed; // units per second
        public float turnRate; // degrees per second
        public float age; // seconds since launch
    }
    #endregion

    #region Steering
    // A way to chase: the missile after dt seconds of steering, not yet moved.
    public delegate Missile Steering(Missile missile, Vector2 target, float dt);
    #endregion

    #region steerLimited
    // Turns toward the target, no faster than the missile's turn rate.
    public static Missile SteerLimited(
        Missile missile, Vector2 target, float dt)
    {
        float desired = Bearing(missile.position, target, missile.heading);
        float maxTurn = missile.turnRate * dt;
        missile.heading = TurnToward(missile.heading, desired, maxTurn);
        return missile;
    }
    #endregion

    #region stepMissile
    // Steers, then moves. With no target the missile flies straight on.
    public static Missile StepMissile(
        Missile missile, Vector2? target, Steering steer, float dt)
    {
        if (target.HasValue) missile = steer(missile, target.Value, dt);
        missile.position += VelocityAlong(missile.heading, missile.speed) * dt;
        missile.age += dt;
        return missile;
    }
    #endregion

    #region interceptTime
    // The earliest time at which a shot at speed can meet a target that is
    // offset away and keeps its velocity. Null when it never can.
    public static float? InterceptTime(
        Vector2 offset, Vector2 targetVelocity, float speed)
    {
        float a = targetVelocity.sqrMagnitude - speed * speed;
        float b = 2f * Vector2.Dot(offset, targetVelocity);
        float c = offset.sqrMagnitude;
        if (c == 0f) return 0f;
        float discriminant = b * b - 4f * a * c;
        if (discriminant < 0f) return null;
        float divisor = Mathf.Sqrt(discriminant) - b;
        if (divisor <= 0f) return null;
        return 2f * c / divisor;
    }
    #endregion

    #region circlesTouch
    // Whether two circles touch. radius is their two radii added together.
    public static bool CirclesTouch(Vector2 a, Vector2 b, float radius)
    {
        return (b - a).sqrMagnitude <= radius * radius;
    }
    #endregion

    #region sweptHit
    // How far along its step, from 0 to 1, a bullet first comes within
    // radius of center. Null when it does not.
    public static float? SweptHit(
        Vector2 from, Vector2 to, Vector2 center, float radius)
    {
        if (CirclesTouch(from, center, radius)) return 0f;
        Vector2 step = to - from;
        float travel = step.magnitude;
        if (travel == 0f) return null;

        Vector2 offset = center - from;
        float ahead = Vector2.Dot(step, offset) / travel;
        float aside = Cross(step, offset) / travel;
        if (ahead < 0f || Mathf.Abs(aside) > radius) return null;

        float contact = ahead - Mathf.Sqrt(radius * radius - aside * aside);
        if (contact > travel) return null;
        return Mathf.Max(contact, 0f) / travel;
    }
    #endregion

    // Seconds of slack, so that rounding cannot put an event off by a frame.
    public const float TimeSlack = 1e-5f;

    #region tickTimer
    public struct TimerTick
    {
        public float waited; // seconds saved up toward the next shot
        public List<float> lateness; // how long ago each shot came due
    }

    // Runs a timer that fires every interval seconds (above 0) for dt.
    public static TimerTick TickTimer(float waited, float interval, float dt)
    {
        var lateness = new List<float>();
        float saved = waited + dt;
        while (saved >= interval - TimeSlack)
        {
            saved -= interval;
            lateness.Add(Mathf.Max(saved, 0f));
        }
        return new TimerTick { waited = saved, lateness = lateness };
    }
    #endregion

    #region tickClock
    public struct ClockTick
    {
        public int steps; // whole steps to simulate now
        public float banked; // seconds to pass back in on the next frame
        public float blend; // how far into the next step, from 0 to 1
    }

    // Cuts a frame of any length into steps of exactly step seconds.
    // A frame counts for at most maxFrame, so a stall cannot snowball.
    public static ClockTick TickClock(
        float banked, float frameTime, float step, float maxFrame)
    {
        float available = banked + Mathf.Min(frameTime, maxFrame);
        int steps = Mathf.FloorToInt((available + TimeSlack) / step);
        float left = available - steps * step;
        float blend = Mathf.Max(left / step, 0f);
        return new ClockTick { steps = steps, banked = left, blend = blend };
    }
    #endregion

    #region randomAt
    // The number at index in the sequence that seed names, from 0 up to 1.
    // With no hidden state, a replay gets the same ones.
    public static float RandomAt(int seed, int index)
    {
        unchecked
        {
            uint bits = (uint)seed * 0x2c1b3c6du;
            bits += (uint)(index + 1) * 0x9e3779b9u;
            bits = (bits ^ (bits >> 16)) * 0x85ebca6bu;
            bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
            // A float holds 24 bits: any more could round up to 1.
            return ((bits ^ (bits >> 16)) >> 8) / 16777216f;
        }
    }
    #endregion
}
