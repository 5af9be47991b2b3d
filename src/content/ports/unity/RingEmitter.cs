using System.Collections.Generic;
using UnityEngine;

// Places one bullet each tick, holds the ring, launches it, and repeats.
public class RingEmitter : MonoBehaviour
{
    [SerializeField] Rigidbody2D bulletPrefab;
    [SerializeField, Range(1, 36)] int count = 12;
    [SerializeField, Range(0f, 4f)] float radius = 2f;
    [SerializeField, Range(0f, 10f)] float speed = 4f;
    [SerializeField, Range(0.02f, 0.5f)] float tickLength = 0.1f; // seconds
    [SerializeField, Range(0, 20)] int holdTicks = 8;
    [SerializeField] float lifetime = 4f; // seconds after launch

    readonly List<Rigidbody2D> bullets = new List<Rigidbody2D>();
    readonly List<float> angles = new List<float>();
    float waited;
    int ticks;

    void FixedUpdate()
    {
        waited += Time.fixedDeltaTime;
        while (waited >= tickLength - BulletMath.TimeSlack)
        {
            waited -= tickLength;
            if (ticks < count) Place(ticks * 360f / count);
            ticks++;
            if (ticks >= count + holdTicks) Launch();
        }
    }

    // Without this, a half-built ring would hang in the air for ever.
    void OnDisable()
    {
        Launch();
    }

    void Place(float angle)
    {
        Vector2 center = transform.position;
        Vector2 position = BulletMath.PointOnCircle(center, radius, angle);
        Quaternion rotation = Quaternion.Euler(0f, 0f, angle);
        Rigidbody2D bullet = Instantiate(bulletPrefab, position, rotation);
        bullet.gravityScale = 0f;
        bullets.Add(bullet);
        angles.Add(angle);
    }

    void Launch()
    {
        for (int i = 0; i < bullets.Count; i++)
        {
            if (bullets[i] == null) continue; // destroyed while it waited
            Vector2 velocity = BulletMath.VelocityAlong(angles[i], speed);
#if UNITY_6000_0_OR_NEWER
            bullets[i].linearVelocity = velocity;
#else
            bullets[i].velocity = velocity;
#endif
            Destroy(bullets[i].gameObject, lifetime);
        }
        bullets.Clear();
        angles.Clear();
        ticks = 0;
    }
}
