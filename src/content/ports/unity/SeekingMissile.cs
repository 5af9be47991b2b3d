using UnityEngine;

// A homing missile that picks the nearest enemy in range for itself.
public class SeekingMissile : HomingMissile
{
    [SerializeField] string enemyTag = "Enemy";
    [SerializeField, Range(1f, 8f)] float range = 4f;
    [SerializeField, Range(0f, 1f)] float rescan = 0.2f; // seconds
    // A lock holds out to this many times the range.
    [SerializeField, Range(1f, 2.5f)] float grip = 1.5f;

    float sinceScan = Mathf.Infinity; // so that it scans at once

    protected override void ChooseTarget()
    {
        if (!IsWithin(target, range * grip)) target = null;
        if (sinceScan >= rescan - BulletMath.TimeSlack)
        {
            sinceScan = 0f;
            Scan();
        }
        sinceScan += Time.deltaTime;
    }

    // Finding by tag makes a new array each time, so it runs on a timer.
    void Scan()
    {
        float bestScore = Mathf.Infinity;
        foreach (var tagged in GameObject.FindGameObjectsWithTag(enemyTag))
        {
            var enemy = tagged.GetComponent<MissileTarget>();
            if (!IsWithin(enemy, range)) continue;
            float score = DistanceTo(enemy) / enemy.priority;
            if (score < bestScore)
            {
                target = enemy;
                bestScore = score;
            }
        }
    }

    bool IsWithin(MissileTarget enemy, float limit)
    {
        if (enemy == null || enemy.health <= 0f) return false;
        return enemy.targetable && DistanceTo(enemy) <= limit;
    }

    float DistanceTo(MissileTarget enemy)
    {
        return Vector2.Distance(transform.position, enemy.transform.position);
    }
}
