pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Tileproof

// Draws the stage.
View3D {
    id: view

    required property Stage stage
    property bool showsCursor: true
    required property var options
    required property bool editing

    component OverlayModel: Model {
        required property int layer
        property bool shown: true
        readonly property StageOverlay overlay: view.stage.overlay(layer)

        castsShadows: false
        geometry: overlay.geometry
        materials: [glowing]
        receivesShadows: false
        visible: shown && !overlay.empty
    }

    camera: eye

    environment: SceneEnvironment {
        antialiasingMode: view.options.antialiasing ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: SceneEnvironment.High
        backgroundMode: view.stage.flat ? SceneEnvironment.Transparent : SceneEnvironment.Color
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
            castsShadow: view.options.shadows
            color: "#fff8ec"
            eulerRotation: Qt.vector3d(-24, -26, 0)
            shadowBias: -0.002
            shadowFactor: 14
            shadowFilter: 2
            shadowMapQuality: Light.ShadowMapQualityVeryHigh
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
    DefaultMaterial { id: ghostly; opacity: 0.6; vertexColorsEnabled: true }
    DefaultMaterial { id: tinted; lighting: DefaultMaterial.NoLighting; opacity: 0.42; vertexColorsEnabled: true }
    Node {
        scale: Qt.vector3d(1, view.stage.camera.squash, 1)

        Model { geometry: view.stage.ground; materials: [painted]; visible: !view.stage.flat }
        OverlayModel { layer: Stage.MovingTiles; materials: [painted]; receivesShadows: true }
        OverlayModel { castsShadows: true; layer: Stage.MovingPieces; materials: [painted] }

        OverlayModel {
            castsShadows: true
            layer: Stage.Decals
            materials: [painted]
            receivesShadows: true
            shown: !view.stage.flat
        }

        OverlayModel { layer: Stage.MovingDecals; materials: [painted] }
        OverlayModel { layer: Stage.Cursor; shown: view.showsCursor }
        OverlayModel { layer: Stage.Choices }
        OverlayModel { layer: Stage.Menu }
        OverlayModel { layer: Stage.RuleStep }
        OverlayModel { layer: Stage.Hint }
        Node {
            visible: view.editing

            OverlayModel { layer: Stage.Ghost; materials: [ghostly] }
            OverlayModel { layer: Stage.GhostMarks }
            OverlayModel { layer: Stage.Selection; materials: [tinted] }
            OverlayModel { layer: Stage.Locks }
            OverlayModel { layer: Stage.Links }
            OverlayModel { layer: Stage.Trails }
            OverlayModel { layer: Stage.Findings; materials: [tinted] }
            OverlayModel { layer: Stage.Blame }
            OverlayModel { layer: Stage.DeadSquares; materials: [tinted] }
            OverlayModel { layer: Stage.Outcomes }
            OverlayModel { layer: Stage.Misfits }
        }
        Node {
            id: shapes

            Component.onCompleted: view.stage.anchorShapesTo(shapes)
        }
        Repeater3D {
            model: view.stage.pieces

            Model {
                required property Geometry shape
                required property vector3d place
                required property quaternion turn
                required property vector3d stretch
                required property bool glows
                required property bool shown

                castsShadows: !glows
                geometry: shape
                materials: [glows ? glowing : painted]
                position: place
                rotation: turn
                scale: stretch
                visible: shown && !view.stage.flat
            }
        }
    }
}
