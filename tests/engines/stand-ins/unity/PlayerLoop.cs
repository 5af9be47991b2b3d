// One frame of the stand-in, in Unity's order of events, with one physics step in each frame.
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

static class PlayerLoop
{
    public const BindingFlags AnyMember = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    static readonly Vector2 gravity = new Vector2(0f, -9.81f);
    static readonly HashSet<Component> started = new HashSet<Component>();

    public static List<T> All<T>() => GameObject.testScene.SelectMany(o => o.testComponents).OfType<T>().ToList();

    public static void RunFrame(float dt)
    {
        Time.deltaTime = dt;
        foreach (var script in All<MonoBehaviour>().Where(started.Add)) Send(script, "Start");
        foreach (var script in All<MonoBehaviour>()) Send(script, "FixedUpdate");
        foreach (var body in All<Rigidbody2D>())
        {
            body.testVelocity += gravity * (body.gravityScale * dt);
            body.transform.position += (Vector3)(body.testVelocity * dt);
        }
        foreach (var script in All<MonoBehaviour>()) Send(script, "Update");
        foreach (var gameObject in GameObject.testScene.ToList())
        {
            gameObject.testTimeLeft -= dt;
            if (gameObject.testTimeLeft <= 0) Remove(gameObject);
        }
    }

    public static void Remove(GameObject gameObject)
    {
        foreach (var component in gameObject.testComponents) Send(component, "OnDisable");
        GameObject.testScene.RemoveAll(other => ReferenceEquals(other, gameObject));
        gameObject.testDestroyed = true;
    }

    static void Send(Component script, string message, params object[] arguments)
    {
        script.GetType().GetMethod(message, AnyMember)?.Invoke(script, arguments);
    }
}
