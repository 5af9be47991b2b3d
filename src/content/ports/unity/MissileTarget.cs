using UnityEngine;

// Something that missiles can damage and destroy.
public class MissileTarget : MonoBehaviour
{
    public float health = 3f;

    // These two matter only to missiles that choose their own target.
    public float priority = 1f; // above 0; at 2 it counts as half as far away
    public bool targetable = true;

    public void TakeDamage(float damage)
    {
        health -= damage;
        if (health <= 0f) Destroy(gameObject);
    }
}
