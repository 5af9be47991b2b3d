using UnityEngine;

// Chases one target. Its art must point right, along its local x.
public class HomingMissile : MonoBehaviour
{
    public MissileTarget target;
    [SerializeField, Range(1f, 20f)] float speed = 10f;
    [SerializeField, Range(0f, 720f)] float turnRate = 120f; // degrees a second
    [SerializeField, Range(1f, 10f)] float lifetime = 5f; // seconds
    [SerializeField] float damage = 1f;
    [SerializeField] float hitRadius = 0.25f;

    void Start()
    {
        Destroy(gameObject, lifetime);
    }

    void Update()
    {
        ChooseTarget();

        // With no target, or a destroyed one, the missile flies straight on.
        Vector2 from = transform.position;
        if (target != null) Steer(target.transform.position);
        transform.Translate(speed * Time.deltaTime, 0f, 0f);

        if (target != null && Touched(from, target.transform.position))
        {
            target.TakeDamage(damage);
            Destroy(gameObject);
        }
    }

    // This missile keeps the target it was given. A subclass can pick its own.
    protected virtual void ChooseTarget() { }

    void Steer(Vector2 goal)
    {
        float heading = transform.eulerAngles.z;
        float desired = BulletMath.Bearing(transform.position, goal, heading);
        float maxTurn = turnRate * Time.deltaTime;
        heading = BulletMath.TurnToward(heading, desired, maxTurn);
        transform.rotation = Quaternion.Euler(0f, 0f, heading);
    }

    // Tests the whole step, so that a fast missile cannot jump its target.
    bool Touched(Vector2 from, Vector2 goal)
    {
        Vector2 to = transform.position;
        return BulletMath.SweptHit(from, to, goal, hitRadius).HasValue;
    }
}
