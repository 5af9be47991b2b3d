using UnityEngine;

// Something that missiles can damage and destroy.
public class MissileTarget : MonoBehaviour
{
    public float health = 3f;

    public void TakeDamage(float damage)
    {
        health -= damage;
        if (health <= 0f) Destroy(gameObject);
    }
}
