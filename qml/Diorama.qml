pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Tileproof

// Draws the stage.
View3D {
    id: view

    required property Stage stage
    property bool showsCursor: true
    property bool showsMisfits: true

    camera: eye

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
        antialiasingQuality: SceneEnvironment.High
        backgroundMode: SceneEnvironment.Color
        clearColor: Theme.backdrop
    }

    PerspectiveCamera {
        id: eye

        clipFar: view.stage.camera.distance + view.stage.camera.reach
        clipNear: Math.max(1, view.stage.camera.distance - view.stage.camera.reach)
        fieldOfView: view.stage.camera.fieldOfView
        position: view.stage.camera.position
        rotation: view.stage.camera.orientation

        // The light turns with the camera, so that all four views are lit alike.
        DirectionalLight {
            ambientColor: "#9c9ca4"
            brightness: 0.78
            color: "#fff8ec"
            eulerRotation: Qt.vector3d(-24, -26, 0)
        }
    }
    DefaultMaterial {
        id: painted

        vertexColorsEnabled: true
    }
    DefaultMaterial {
        id: glowing

        lighting: DefaultMaterial.NoLighting
        vertexColorsEnabled: true
    }
    Model {
        geometry: view.stage.ground
        materials: [painted]
    }
    Model {
        geometry: view.stage.cursor
        materials: [glowing]
        visible: view.showsCursor && view.stage.hovering
    }
    Model {
        geometry: view.stage.choiceMarks.geometry
        materials: [glowing]
        visible: view.stage.choiceMarks.count > 0
    }
    Model {
        geometry: view.stage.misfitMarks.geometry
        materials: [glowing]
        visible: view.showsMisfits && view.stage.misfitMarks.count > 0
    }
    Node {
        id: shapes

        Component.onCompleted: view.stage.anchorShapesTo(shapes)
    }
    Repeater3D {
        model: view.stage.props

        Model {
            required property Geometry shape
            required property vector3d place
            required property quaternion turn
            required property vector3d stretch
            required property bool glows

            geometry: shape
            materials: [glows ? glowing : painted]
            position: place
            rotation: turn
            scale: stretch
        }
    }
}
