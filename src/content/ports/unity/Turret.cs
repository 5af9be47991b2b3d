using UnityEngine;

// Fires at its target, at the same speed however far away that is.
public class Turret : MonoBehaviour
{
    [SerializeField] Rigidbody2D bulletPrefab;
    [SerializeField] Transform target;
    [SerializeField, Range(1f, 10f)] float speed = 4f;
    [SerializeField, Range(0.05f, 1f)] float interval = 0.15f; // seconds
    [SerializeField] float lifetime = 4f; // seconds

    float waited;

    void FixedUpdate()
    {
        if (target == null) return;
        waited += Time.fixedDeltaTime;
        while (waited >= interval - BulletMath.TimeSlack)
        {
            waited -= interval;
            Fire();
        }
    }

    void Fire()
    {
        // With the target right on top of it, it fires the way it faces.
        Vector2 from = transform.position;
        float facing = transform.eulerAngles.z;
        Vector2 velocity =
            BulletMath.AimVelocity(from, target.position, speed, facing);

        float angle = BulletMath.Bearing(Vector2.zero, velocity);
        Quaternion rotation = Quaternion.Euler(0f, 0f, angle);
        Rigidbody2D bullet = Instantiate(bulletPrefab, from, rotation);
        bullet.gravityScale = 0f;
#if UNITY_6000_0_OR_NEWER
        bullet.linearVelocity = velocity;
#else
        bullet.velocity = velocity;
#endif
        Destroy(bullet.gameObject, lifetime);
    }
}
