#include "offscreen.hpp"

#include "../support/saved_forms.hpp"

#include <vulkan/vulkan.h>

#include <cstring>

namespace camkit::test {
namespace {

constexpr VkRect2D whole_picture{{0, 0}, {VulkanPicture::width, VulkanPicture::height}};
constexpr std::size_t pixel_count = std::size_t{VulkanPicture::width} * VulkanPicture::height;
constexpr VkFormat color_format = VK_FORMAT_R8G8B8A8_UNORM, depth_format = VK_FORMAT_D32_SFLOAT;

void must(VkResult result) {
    REQUIRE(result == VK_SUCCESS);
}

template <typename Info>
Info info(VkStructureType type) {
    Info blank{};
    blank.sType = type;
    return blank;
}

// Nothing is destroyed, since the program ends with its test. Lavapipe has one queue and one type of memory.
VkDevice open_device() {
    auto application = info<VkApplicationInfo>(VK_STRUCTURE_TYPE_APPLICATION_INFO);
    application.apiVersion = VK_API_VERSION_1_3;
    auto of_instance = info<VkInstanceCreateInfo>(VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO);
    of_instance.pApplicationInfo = &application;
    VkInstance instance = nullptr;
    must(vkCreateInstance(&of_instance, nullptr, &instance));
    std::uint32_t count = 1;
    VkPhysicalDevice physical = nullptr;
    must(vkEnumeratePhysicalDevices(instance, &count, &physical));

    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{
        VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr, 0, 0, 1, &priority};
    auto features =
        info<VkPhysicalDeviceVulkan13Features>(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES);
    features.dynamicRendering = VK_TRUE;
    auto of_device = info<VkDeviceCreateInfo>(VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO);
    of_device.pNext = &features;
    of_device.queueCreateInfoCount = 1;
    of_device.pQueueCreateInfos = &queue;
    VkDevice device = nullptr;
    must(vkCreateDevice(physical, &of_device, nullptr, &device));
    return device;
}

VkDeviceMemory allocate(VkDevice device, VkDeviceSize size) {
    const VkMemoryAllocateInfo of_memory{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, size, 0};
    VkDeviceMemory memory{};
    must(vkAllocateMemory(device, &of_memory, nullptr, &memory));
    return memory;
}

// An image to draw into, and a buffer to copy it to. A pixel has four bytes.
class Attachment {
public:
    Attachment(VkDevice device, VkFormat format, VkImageUsageFlags usage, VkImageAspectFlags aspect)
        : device_(device), aspect_(aspect) {
        auto of_image = info<VkImageCreateInfo>(VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO);
        of_image.imageType = VK_IMAGE_TYPE_2D;
        of_image.format = format;
        of_image.extent = {VulkanPicture::width, VulkanPicture::height, 1};
        of_image.mipLevels = of_image.arrayLayers = 1;
        of_image.samples = VK_SAMPLE_COUNT_1_BIT;
        of_image.usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
        must(vkCreateImage(device, &of_image, nullptr, &image_));
        VkMemoryRequirements needs{};
        vkGetImageMemoryRequirements(device, image_, &needs);
        must(vkBindImageMemory(device, image_, allocate(device, needs.size), 0));
        const VkImageViewCreateInfo of_view{VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                            nullptr,
                                            0,
                                            image_,
                                            VK_IMAGE_VIEW_TYPE_2D,
                                            format,
                                            {},
                                            {aspect, 0, 1, 0, 1}};
        must(vkCreateImageView(device, &of_view, nullptr, &view_));

        auto of_buffer = info<VkBufferCreateInfo>(VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO);
        of_buffer.size = 4 * pixel_count;
        of_buffer.usage = VK_BUFFER_USAGE_TRANSFER_DST_BIT;
        must(vkCreateBuffer(device, &of_buffer, nullptr, &buffer_));
        vkGetBufferMemoryRequirements(device, buffer_, &needs);
        memory_ = allocate(device, needs.size);
        must(vkBindBufferMemory(device, buffer_, memory_, 0));
    }

    VkRenderingAttachmentInfo cleared_to_zero(VkCommandBuffer commands) const {
        wait_for_all(commands, VK_IMAGE_LAYOUT_UNDEFINED);
        auto attachment = info<VkRenderingAttachmentInfo>(VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO);
        attachment.imageView = view_;
        attachment.imageLayout = VK_IMAGE_LAYOUT_GENERAL;
        attachment.loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR;
        return attachment;
    }

    void copy_out(VkCommandBuffer commands) const {
        wait_for_all(commands, VK_IMAGE_LAYOUT_GENERAL);
        const VkBufferImageCopy all{
            0, 0, 0, {aspect_, 0, 0, 1}, {}, {VulkanPicture::width, VulkanPicture::height, 1}};
        vkCmdCopyImageToBuffer(commands, image_, VK_IMAGE_LAYOUT_GENERAL, buffer_, 1, &all);
    }

    template <typename Pixel>
    std::vector<Pixel> read() const {
        void* bytes = nullptr;
        must(vkMapMemory(device_, memory_, 0, VK_WHOLE_SIZE, 0, &bytes));
        return {static_cast<Pixel*>(bytes), static_cast<Pixel*>(bytes) + pixel_count};
    }

private:
    void wait_for_all(VkCommandBuffer commands, VkImageLayout old_layout) const {
        auto barrier = info<VkImageMemoryBarrier>(VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER);
        barrier.srcAccessMask = barrier.dstAccessMask =
            VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT;
        barrier.oldLayout = old_layout;
        barrier.newLayout = VK_IMAGE_LAYOUT_GENERAL;
        barrier.image = image_;
        barrier.subresourceRange = {aspect_, 0, 1, 0, 1};
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                             0, 0, nullptr, 0, nullptr, 1, &barrier);
    }

    VkDevice device_;
    VkImageAspectFlags aspect_;
    VkImage image_{};
    VkImageView view_{};
    VkBuffer buffer_{};
    VkDeviceMemory memory_{};
};

VkPipelineShaderStageCreateInfo load_shader(VkDevice device, VkShaderStageFlagBits stage, const char* file) {
    const std::string bytes = file_text(file);
    std::vector<std::uint32_t> words(bytes.size() / 4);
    std::memcpy(words.data(), bytes.data(), 4 * words.size());
    const VkShaderModuleCreateInfo of_module{VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0,
                                             4 * words.size(), words.data()};
    VkShaderModule module{};
    must(vkCreateShaderModule(device, &of_module, nullptr, &module));
    return {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0, stage, module, "main", nullptr};
}

VkPipeline make_pipeline(VkDevice device, VkPipelineLayout layout) {
    const VkPipelineShaderStageCreateInfo stages[] = {
        load_shader(device, VK_SHADER_STAGE_VERTEX_BIT, "square.vert.spv"),
        load_shader(device, VK_SHADER_STAGE_FRAGMENT_BIT, "square.frag.spv")};
    const auto vertices =
        info<VkPipelineVertexInputStateCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO);
    auto assembly = info<VkPipelineInputAssemblyStateCreateInfo>(
        VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO);
    assembly.topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
    const VkViewport viewport{0, 0, VulkanPicture::width, VulkanPicture::height, 0, 1};
    const VkPipelineViewportStateCreateInfo viewports{
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &whole_picture};
    auto raster = info<VkPipelineRasterizationStateCreateInfo>(
        VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO);
    raster.cullMode = VK_CULL_MODE_BACK_BIT;
    raster.frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE;
    raster.lineWidth = 1;
    auto samples =
        info<VkPipelineMultisampleStateCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO);
    samples.rasterizationSamples = VK_SAMPLE_COUNT_1_BIT;
    auto depth = info<VkPipelineDepthStencilStateCreateInfo>(
        VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO);
    depth.depthTestEnable = depth.depthWriteEnable = VK_TRUE;
    depth.depthCompareOp = VK_COMPARE_OP_GREATER;
    VkPipelineColorBlendAttachmentState all_channels{};
    all_channels.colorWriteMask = 0xF;
    auto blend =
        info<VkPipelineColorBlendStateCreateInfo>(VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO);
    blend.attachmentCount = 1;
    blend.pAttachments = &all_channels;
    const VkPipelineRenderingCreateInfo formats{VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                nullptr,
                                                0,
                                                1,
                                                &color_format,
                                                depth_format,
                                                VK_FORMAT_UNDEFINED};

    auto of_pipeline = info<VkGraphicsPipelineCreateInfo>(VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO);
    of_pipeline.pNext = &formats;
    of_pipeline.stageCount = 2;
    of_pipeline.pStages = stages;
    of_pipeline.pVertexInputState = &vertices;
    of_pipeline.pInputAssemblyState = &assembly;
    of_pipeline.pViewportState = &viewports;
    of_pipeline.pRasterizationState = &raster;
    of_pipeline.pMultisampleState = &samples;
    of_pipeline.pDepthStencilState = &depth;
    of_pipeline.pColorBlendState = &blend;
    of_pipeline.layout = layout;
    VkPipeline pipeline{};
    must(vkCreateGraphicsPipelines(device, {}, 1, &of_pipeline, nullptr, &pipeline));
    return pipeline;
}

VkCommandBuffer begin_commands(VkDevice device) {
    const auto of_pool = info<VkCommandPoolCreateInfo>(VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO);
    VkCommandPool pool{};
    must(vkCreateCommandPool(device, &of_pool, nullptr, &pool));
    const VkCommandBufferAllocateInfo of_buffer{VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, pool,
                                                VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
    VkCommandBuffer commands = nullptr;
    must(vkAllocateCommandBuffers(device, &of_buffer, &commands));
    const auto of_start = info<VkCommandBufferBeginInfo>(VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO);
    must(vkBeginCommandBuffer(commands, &of_start));
    return commands;
}

void run_commands(VkDevice device, VkCommandBuffer commands) {
    must(vkEndCommandBuffer(commands));
    auto submission = info<VkSubmitInfo>(VK_STRUCTURE_TYPE_SUBMIT_INFO);
    submission.commandBufferCount = 1;
    submission.pCommandBuffers = &commands;
    VkQueue queue = nullptr;
    vkGetDeviceQueue(device, 0, 0, &queue);
    must(vkQueueSubmit(queue, 1, &submission, {}));
    must(vkQueueWaitIdle(queue));
}

}  // namespace

VulkanPicture draw_with_reversed_depth(const std::vector<Square>& squares) {
    VkDevice device = open_device();
    const Attachment color(device, color_format, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                           VK_IMAGE_ASPECT_COLOR_BIT);
    const Attachment depth(device, depth_format, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT,
                           VK_IMAGE_ASPECT_DEPTH_BIT);
    const VkPushConstantRange constants{VK_SHADER_STAGE_VERTEX_BIT, 0, sizeof(Square)};
    const VkPipelineLayoutCreateInfo of_layout{
        VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, 0, nullptr, 1, &constants};
    VkPipelineLayout layout{};
    must(vkCreatePipelineLayout(device, &of_layout, nullptr, &layout));

    VkCommandBuffer commands = begin_commands(device);
    const VkRenderingAttachmentInfo colors = color.cleared_to_zero(commands);
    const VkRenderingAttachmentInfo depths = depth.cleared_to_zero(commands);
    const VkRenderingInfo pass{
        VK_STRUCTURE_TYPE_RENDERING_INFO, nullptr, 0, whole_picture, 1, 0, 1, &colors, &depths, nullptr};
    vkCmdBeginRendering(commands, &pass);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, make_pipeline(device, layout));
    for (const Square& square : squares) {
        vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_VERTEX_BIT, 0, sizeof(Square), &square);
        vkCmdDraw(commands, 4, 1, 0, 0);
    }
    vkCmdEndRendering(commands);
    color.copy_out(commands);
    depth.copy_out(commands);
    run_commands(device, commands);
    return {color.read<std::uint32_t>(), depth.read<float>()};
}

}  // namespace camkit::test
